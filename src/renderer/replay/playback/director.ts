import { memoised } from '../../../shared/base/core/memoised';
import { directionOf } from '../../../shared/base/space/direction';
import { clamp } from '../../../shared/base/space/rounding';
import { distance, subtract, ZERO, type Vec } from '../../../shared/base/space/vector';
import { focusOf, wholeOf } from '../../../shared/team/replay/focus';
import { tableCorners } from '../../../shared/team/replay/plot';
import { instantAt, spanOf, type ReplayTimeline } from '../../../shared/team/replay/timeline';
import { ANGLES, blendPoses, eased, FIRST_POSE, framing, type Pose } from '../../scene/camera/pose';

/** The camera leaves for the next turn's action this long before it opens. */
const TRAVEL_SECONDS = 1.4;
/** The replay opens on the whole battle, and takes this long to close in on any fire in turn 1. */
const OPENING_SECONDS = 0.4;

const farthestFrom = (from: Vec, points: readonly Vec[]): Vec =>
  points.reduce((best, point) => (distance(from, point) > distance(from, best) ? point : best), from);

/** The director's pose depends on time alone, so that scrubbing and video agree with playback. */
export class Director {
  private readonly focus: (turn: number) => Vec[];
  private readonly whole: Vec[];
  private readonly broadside: number;

  constructor(private readonly show: ReplayTimeline) {
    const { story } = show;
    this.whole = story.table ? tableCorners(story.table) : wholeOf(story, 1);
    this.focus = story.table ? () => this.whole : memoised((turn) => focusOf(story, turn));
    // Looking across the line between the fleets spreads them over the picture, and looking north keeps the Sun in it.
    const points = this.whole;
    const one = farthestFrom(points[0] ?? ZERO, points);
    const across = directionOf(subtract(farthestFrom(one, points), one)).bearing % 180;
    this.broadside = across - 90 + (across < 90 ? 8 : -8);
  }

  /** With `still` the camera holds its angle and cuts between turns. With `flat` it looks straight down. */
  poseAt(seconds: number, aspect: number, { still, flat }: { still: boolean; flat: boolean }): Pose {
    const { show } = this;
    const drift = still ? 0 : seconds;
    const angle =
      flat || show.story.table
        ? ANGLES.top
        : { bearing: this.broadside + 18 * Math.sin(drift / 14), tilt: 25 + 4 * Math.sin(drift / 9) };
    const framed = (points: Vec[]): Pose => framing(points, { ...FIRST_POSE, ...angle }, aspect);
    const shot = (turn: number): Pose => framed(this.focus(turn));
    const { turn } = instantAt(show, seconds);
    if (seconds < OPENING_SECONDS) {
      return blendPoses(framed(this.whole), shot(1), still ? 0 : eased(seconds / OPENING_SECONDS));
    }
    if (still || turn === show.story.turns) return shot(turn);
    const share = clamp(1 - (spanOf(show, turn).end - seconds) / TRAVEL_SECONDS, 0, 1);
    return share === 0 ? shot(turn) : blendPoses(shot(turn), shot(turn + 1), eased(share));
  }
}
