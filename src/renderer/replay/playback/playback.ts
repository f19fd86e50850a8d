import { createStore } from 'zustand/vanilla';
import { clamp } from '../../../shared/base/space/rounding';
import { beliefFrameAt } from '../../../shared/team/replay/belief';
import { frameAt } from '../../../shared/team/replay/frame';
import { instantAt, secondsAt, timelineOf, spanOf, type ReplayTimeline } from '../../../shared/team/replay/timeline';
import type { Story } from '../../../shared/team/replay/story';
import { prefersStillness } from '../../scene/camera/motion';
import { Stage } from '../../scene/controller';
import { Director } from './director';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

interface PlayerState {
  readonly show: ReplayTimeline;
  /** A team's story, laid over the truth. */
  readonly belief?: Story;
  readonly seconds: number;
  readonly playing: boolean;
  readonly speed: number;
}

/** The replay's clock. It hands the stage each frame directly, so React renders only when a caption or turn changes. */
export class Playback {
  readonly stage: Stage;
  readonly state;
  private director: Director;
  private frame?: number;

  constructor(story: Story) {
    const show = timelineOf(story);
    this.state = createStore<PlayerState>(() => ({ show, seconds: 0, playing: false, speed: 1 }));
    this.director = new Director(show);
    this.stage = new Stage(story.table ? 'top' : 'oblique');
    this.direct(!prefersStillness());
    this.seek(0);
  }

  /** Changes the viewpoint, or takes in a longer game, and stays at the same moment. */
  tell(story: Story, belief?: Story): void {
    const { show: was, seconds: then } = this.state.getState();
    const show = story === was.story ? was : timelineOf(story);
    if (show !== was) this.director = new Director(show);
    const seconds = show === was ? then : secondsAt(show, instantAt(was, then));
    this.state.setState({ show, belief, seconds });
    this.seek(seconds);
  }

  seek(to: number): void {
    const { show, belief } = this.state.getState();
    const seconds = clamp(to, 0, show.length);
    this.state.setState({ seconds });
    this.stage.show(belief ? beliefFrameAt(show, belief, seconds) : frameAt(show, seconds));
  }

  /** To the opening of the next turn, or back to that of this turn and then the one before. */
  step(direction: 1 | -1): void {
    const { show, seconds } = this.state.getState();
    const { turn } = instantAt(show, seconds);
    const target = direction < 0 && seconds > spanOf(show, turn).start ? turn : turn + direction;
    this.pause();
    this.seek(target > show.story.turns ? show.length : spanOf(show, target).start);
  }

  changeSpeed(notches: number): void {
    this.state.setState(({ speed }) => ({ speed: SPEEDS[SPEEDS.indexOf(speed) + notches] ?? speed }));
  }

  toggle(): void {
    const { playing, seconds, show } = this.state.getState();
    if (playing) return this.pause();
    if (seconds >= show.length) this.seek(0);
    this.state.setState({ playing: true });
    this.frame = requestAnimationFrame((now) => this.tick(now, now));
  }

  pause(): void {
    if (this.frame !== undefined) cancelAnimationFrame(this.frame);
    this.frame = undefined;
    this.state.setState({ playing: false });
  }

  /** Gives the camera to the director, or takes it back. Moving it by hand also takes it back. */
  direct(on = this.stage.state.getState().camera !== 'director'): void {
    if (!on) return this.stage.handOver(undefined);
    this.stage.handOver((aspect) => {
      const manner = { still: prefersStillness(), flat: this.stage.state.getState().trouble !== undefined };
      return this.director.poseAt(this.state.getState().seconds, aspect, manner);
    });
  }

  private tick(last: number, now: number): void {
    const { seconds, speed, show } = this.state.getState();
    // A hidden tab gets no frames, and should not come back to the end of the battle.
    const elapsed = Math.min(0.5, (now - last) / 1000);
    this.seek(seconds + elapsed * speed);
    this.stage.draw(elapsed);
    if (this.state.getState().seconds >= show.length) this.pause();
    else this.frame = requestAnimationFrame((next) => this.tick(now, next));
  }
}
