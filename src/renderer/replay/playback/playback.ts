import { createStore } from 'zustand/vanilla';
import { clamp } from '../../../shared/base/space/rounding';
import { beliefFrameAt } from '../../../shared/team/replay/belief';
import { frameAt } from '../../../shared/team/replay/frame';
import type { Story } from '../../../shared/team/replay/story';
import { instantAt, secondsAt, spanOf, timelineOf, type ReplayTimeline } from '../../../shared/team/replay/timeline';
import { prefersReducedMotion } from '../../scene/camera/motion';
import { SceneController } from '../../scene/controller';
import { Director } from './director';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

export interface PlaybackState {
  readonly show: ReplayTimeline;
  /** A belief is a team's story that is laid over the truth. */
  readonly belief?: Story;
  readonly seconds: number;
  readonly playing: boolean;
  readonly speed: number;
}

/** Playback hands each frame straight to the scene, so that React renders only when a caption or turn changes. */
export class Playback {
  readonly scene: SceneController;
  readonly state;
  private director: Director;
  private frame = 0;

  constructor(story: Story) {
    const show = timelineOf(story);
    this.state = createStore<PlaybackState>(() => ({ show, seconds: 0, playing: false, speed: 1 }));
    this.director = new Director(show);
    this.scene = new SceneController(story.table ? 'top' : 'oblique');
    this.direct(!prefersReducedMotion());
    this.seek(0);
  }

  /** The moment being shown stays the same when the viewpoint changes or the game grows. */
  setStory(story: Story, belief?: Story): void {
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
    this.scene.show(belief ? beliefFrameAt(show, belief, seconds) : frameAt(show, seconds));
  }

  /** A step back goes first to the opening of the present turn. */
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
    cancelAnimationFrame(this.frame);
    this.state.setState({ playing: false });
  }

  direct(on = this.scene.state.getState().camera !== 'director'): void {
    if (!on) return this.scene.setDirector(undefined);
    this.scene.setDirector((aspect) => {
      const manner = { still: prefersReducedMotion(), flat: this.scene.state.getState().webglFault !== undefined };
      return this.director.poseAt(this.state.getState().seconds, aspect, manner);
    });
  }

  private tick(last: number, now: number): void {
    const { seconds, speed, show } = this.state.getState();
    // A hidden tab gets no frames, and should not come back to the end of the battle.
    const elapsed = Math.min(0.5, (now - last) / 1000);
    this.seek(seconds + elapsed * speed);
    this.scene.draw(elapsed);
    if (this.state.getState().seconds >= show.length) this.pause();
    else this.frame = requestAnimationFrame((next) => this.tick(now, next));
  }
}
