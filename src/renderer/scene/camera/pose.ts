import { along, swing } from '../../../shared/base/space/direction';
import { clamp } from '../../../shared/base/space/rounding';
import { add, between, dot, scale, subtract, ZERO, type Vec } from '../../../shared/base/space/vector';

export interface Pose {
  readonly centre: Vec;
  /** The span is the distance in k from the centre of the picture to its top edge. */
  readonly span: number;
  readonly bearing: number;
  /** A tilt of 90 looks straight down. */
  readonly tilt: number;
  /** At 0 the view has perspective. At 1 it has almost none, and can be measured with a ruler. */
  readonly flat: number;
}

export const ANGLES = {
  oblique: { bearing: 335, tilt: 27, flat: 0 },
  top: { bearing: 0, tilt: 90, flat: 1 },
  side: { bearing: 270, tilt: 0, flat: 1 },
} as const;

export type Angle = keyof typeof ANGLES;

export const FIRST_POSE: Pose = { centre: ZERO, span: 100, ...ANGLES.oblique };

export const clampedSpan = (span: number): number => clamp(span, 0.5, 1e7);

/** The spread is the tangent of half the field of view. */
export const spreadOf = ({ flat }: Pose): number => 0.3 - 0.295 * flat;

export function axesOf({ bearing, tilt }: Pose): { right: Vec; up: Vec; forward: Vec } {
  return {
    right: along({ bearing: bearing + 90, elevation: 0 }),
    up: along({ bearing, elevation: 90 - tilt }),
    forward: along({ bearing, elevation: -tilt }),
  };
}

export const eased = (share: number): number => share * share * (3 - 2 * share);

export const blendPoses = (from: Pose, to: Pose, share: number): Pose => ({
  centre: between(from.centre, to.centre, share),
  span: from.span * (to.span / from.span) ** share,
  bearing: from.bearing + swing(from.bearing, to.bearing) * share,
  tilt: from.tilt + (to.tilt - from.tilt) * share,
  flat: from.flat + (to.flat - from.flat) * share,
});

const FILL = 0.76;
const LONE_SPAN = 60;

/** Gives the nearest pose at the same angle that shows every point with room for its label. */
export function framing(points: readonly Vec[], pose: Pose, aspect: number): Pose {
  if (points.length === 0) return pose;
  const { right, up, forward } = axesOf(pose);
  const centre = [right, up, forward].reduce((middle, axis) => {
    const reaches = points.map((point) => dot(point, axis));
    return add(middle, scale(axis, (Math.min(...reaches) + Math.max(...reaches)) / 2));
  }, ZERO);
  const span = points.reduce((most, point) => {
    const offset = subtract(point, centre);
    const across = Math.max(Math.abs(dot(offset, up)), Math.abs(dot(offset, right)) / aspect);
    return Math.max(most, across / FILL - dot(offset, forward) * spreadOf(pose));
  }, 0);
  return { ...pose, centre, span: span < 1e-6 ? LONE_SPAN : clampedSpan(span) };
}
