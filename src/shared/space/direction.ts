import { tenths, whole } from './rounding';
import { distance, length, scale, subtract, type Vec } from './vector';

/** Degrees in the map's frame: bearing clockwise from north, elevation up from the plane. */
export interface Direction {
  readonly bearing: number;
  readonly elevation: number;
}

/** Where a nose points, in whole degrees. */
export type Heading = Direction;

/** A range and direction as printed. At 0k both angles are 0 and mean nothing. */
export interface Fix extends Direction {
  readonly range: number;
}

/** A vector as printed. At 0k both angles are 0 and mean nothing. */
export interface PrintedVector extends Direction {
  readonly speed: number;
}

export const NORTH: Heading = { bearing: 0, elevation: 0 };

const DEGREE = Math.PI / 180;

export const wrapBearing = (bearing: number): number => ((bearing % 360) + 360) % 360;

/** From one bearing to another by the shorter way: right is positive, and so is a half turn. */
export function swing(from: number, to: number): number {
  const right = wrapBearing(to - from);
  return right > 180 ? right - 360 : right;
}

export const gap = (a: number, b: number): number => Math.abs(swing(a, b));

// Exact at the quarters, so that a burn due east leaves no dust in y.
const sine = (degrees: number): number => (degrees % 180 === 0 ? 0 : Math.sin(degrees * DEGREE));
const cosine = (degrees: number): number => sine(degrees + 90);

export function along({ bearing, elevation }: Direction, size = 1): Vec {
  const level = cosine(elevation);
  return scale([level * sine(bearing), level * cosine(bearing), sine(elevation)], size);
}

const bearingOf = (x: number, y: number): number => Math.atan2(x + 0, y) / DEGREE + (x < 0 ? 360 : 0);
const elevationOf = (x: number, y: number, z: number): number => Math.atan2(z, Math.sqrt(x * x + y * y)) / DEGREE;

export const directionOf = (vector: Vec): Direction => ({
  bearing: wrapBearing(bearingOf(vector[0], vector[1])),
  elevation: elevationOf(vector[0], vector[1], vector[2]),
});

export function printedDirection(vector: Vec): Direction {
  const elevation = whole(elevationOf(vector[0], vector[1], vector[2]));
  return { bearing: Math.abs(elevation) === 90 ? 0 : whole(bearingOf(vector[0], vector[1])) % 360, elevation };
}

/** The range that counts for detection, shots and blasts. */
export const printedRange = (from: Vec, to: Vec): number => whole(distance(from, to));

export function fixFrom(observer: Vec, target: Vec): Fix {
  const range = printedRange(observer, target);
  const { bearing, elevation } = range === 0 ? NORTH : printedDirection(subtract(target, observer));
  return { range, bearing, elevation };
}

export function printedVector(velocity: Vec): PrintedVector {
  const speed = tenths(length(velocity));
  const { bearing, elevation } = speed === 0 ? NORTH : printedDirection(velocity);
  return { speed, bearing, elevation };
}
