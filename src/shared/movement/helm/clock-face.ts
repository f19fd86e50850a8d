import { along, type Heading } from '../../base/space/direction';
import { whole } from '../../base/space/rounding';
import type { Vec } from '../../base/space/vector';
import type { VesselState } from '../../model/vessels/vessel';

const DEGREES_PER_POINT = 30;

/** Wraps any number of points to the range 1 to 12. */
export const onClock = (points: number): number => ((((points - 1) % 12) + 12) % 12) + 1;

/** Takes the shorter way round. Starboard is positive. */
export const pointsBetween = (from: number, to: number): number => onClock(to - from + 6) - 6;

export const clockPoint = (bearing: number): number => onClock(whole(bearing / DEGREES_PER_POINT));

export const clockHeading = (point: number): Heading => ({
  bearing: (onClock(point) % 12) * DEGREES_PER_POINT,
  elevation: 0,
});

export const toward = (point: number, inches: number): Vec => along(clockHeading(point), inches);

export const facingOf = ({ heading }: VesselState): number => clockPoint(heading.bearing);

export const isClockHeading = ({ bearing, elevation }: Heading): boolean =>
  elevation === 0 && bearing % DEGREES_PER_POINT === 0;
