import { clamp } from '../../../shared/base/space/rounding';
import { add, between, scale, type Vec } from '../../../shared/base/space/vector';
import { axesOf, blendPoses, FIRST_POSE, clampedSpan, type Pose } from './pose';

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
  return {
    ...pose,
    centre: add(pose.centre, add(scale(axes.right, right * pose.span), scale(axes.up, up * pose.span))),
  };
}

/** The `fixed` position keeps its place in the picture. */
export function zoomed(pose: Pose, factor: number, fixed: Vec = pose.centre): Pose {
  const span = clampedSpan(pose.span / factor);
  return { ...pose, span, centre: between(fixed, pose.centre, span / pose.span) };
}
