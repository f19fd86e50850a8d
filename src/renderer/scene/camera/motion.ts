import { clamp } from '../../../shared/base/space/rounding';
import { add, between, distance, scale, ZERO, type Vec } from '../../../shared/base/space/vector';
import type { Plot } from '../../../shared/team/replay/plot';
import { axesOf, blendPoses, clampedSpan, eased, FIRST_POSE, type Pose } from './pose';
import type { Viewport } from './viewport';

const GLIDE_SECONDS = 0.45;

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

export const prefersReducedMotion = (): boolean => reducedMotion.matches;

export class CameraMotion {
  goal = FIRST_POSE;
  private from = FIRST_POSE;
  private progress = 1;

  get gliding(): boolean {
    return this.progress < 1;
  }

  get pose(): Pose {
    return this.gliding ? blendPoses(this.from, this.goal, 1 - (1 - this.progress) ** 3) : this.goal;
  }

  glideTo(goal: Pose): void {
    this.from = this.pose;
    this.goal = goal;
    this.progress = prefersReducedMotion() ? 1 : 0;
  }

  cutTo(goal: Pose): void {
    this.goal = goal;
    this.progress = 1;
  }

  advance(seconds: number): void {
    this.progress = Math.min(1, this.progress + seconds / GLIDE_SECONDS);
  }
}

export const orbited = (pose: Pose, right: number, down: number): Pose => ({
  ...pose,
  bearing: pose.bearing + right,
  tilt: clamp(pose.tilt + down, -90, 90),
  flat: Math.max(0, pose.flat - Math.abs(down) / 15),
});

/** The distances are shares of the span. */
export function panned(pose: Pose, right: number, up: number): Pose {
  const axes = axesOf(pose);
  const shift = add(scale(axes.right, right * pose.span), scale(axes.up, up * pose.span));
  return { ...pose, centre: add(pose.centre, shift) };
}

/** The `fixed` position keeps its place in the picture. */
export function zoomed(pose: Pose, factor: number, fixed: Vec = pose.centre): Pose {
  const span = clampedSpan(pose.span / factor);
  return { ...pose, span, centre: between(fixed, pose.centre, span / pose.span) };
}

const SLIDE_SECONDS = 0.7;

/** The range rings are centred on the plot's origin, but slide to the centre of the view when that is far away. */
export class RingCentre {
  /** The share runs from 0 at the origin to 1 at the centre of the view. */
  private share = 0;

  get atViewCentre(): boolean {
    return this.share === 1;
  }

  get sliding(): boolean {
    return !Number.isInteger(this.share);
  }

  advance({ origin = ZERO, table }: Plot, { pose: { centre, span }, width, height }: Viewport, seconds: number): Vec {
    // The threshold for leaving is higher than that for returning, so that the rings do not slide to and fro.
    const away = distance(origin, centre) > span * Math.max(1, width / height) * (this.share > 0.5 ? 1.2 : 1.5);
    const stride = prefersReducedMotion() ? 1 : seconds / SLIDE_SECONDS;
    this.share = table ? 0 : clamp(this.share + (away ? stride : -stride), 0, 1);
    return table ? ZERO : between(origin, centre, eased(this.share));
  }
}
