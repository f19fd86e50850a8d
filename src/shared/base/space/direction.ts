import { tenths, whole } from './rounding';
import { distance, length, type Vec } from './vector';

/** Bearing is in degrees clockwise from the map's north, and elevation in degrees up from its plane. */
export interface Direction {
  readonly bearing: number;
  readonly elevation: number;
}

export type Heading = Direction;

/** A fix is a range and direction, rounded as printed. At 0k both angles are 0 and mean nothing. */
export interface Fix extends Direction {
  readonly range: number;
}

export interface PrintedVector extends Direction {
  readonly speed: number;
}

export const NORTH: Heading = { bearing: 0, elevation: 0 };

const DEGREE = Math.PI / 180;

export const wrapBearing = (bearing: number): number => ((bearing % 360) + 360) % 360;

/** Gives the shorter turn between two bearings. Right is positive, and so is a half turn. */
export function swing(from: number, to: number): number {
  const right = wrapBearing(to - from);
  return right > 180 ? right - 360 : right;
}

export const gap = (a: number, b: number): number => Math.abs(swing(a, b));

// Multiples of 180 give exactly 0, so that a burn due east has no rounding error in y.
const sine = (degrees: number): number => (degrees % 180 === 0 ? 0 : Math.sin(degrees * DEGREE));
const cosine = (degrees: number): number => sine(degrees + 90);

export function along({ bearing, elevation }: Direction, size = 1): Vec {
  const level = cosine(elevation);
  return [level * sine(bearing) * size + 0, level * cosine(bearing) * size + 0, sine(elevation) * size + 0];
}

const bearingOf = (x: number, y: number): number => Math.atan2(x + 0, y) / DEGREE + (x < 0 ? 360 : 0);
const elevationOf = (x: number, y: number, z: number): number => Math.atan2(z, Math.sqrt(x * x + y * y)) / DEGREE;

export const directionOf = (vector: Vec): Direction => ({
  bearing: wrapBearing(bearingOf(vector[0], vector[1])),
  elevation: elevationOf(vector[0], vector[1], vector[2]),
});

const printedBearing = (x: number, y: number, elevation: number): number =>
  Math.abs(elevation) === 90 ? 0 : whole(bearingOf(x, y)) % 360;

export function printedDirection(vector: Vec): Direction {
  const elevation = whole(elevationOf(vector[0], vector[1], vector[2]));
  return { bearing: printedBearing(vector[0], vector[1], elevation), elevation };
}

/** Detection, shots and blasts all use the rounded range that the sheets show. */
export const printedRange = (from: Vec, to: Vec): number => whole(distance(from, to));

export function fixFrom(observer: Vec, target: Vec): Fix {
  // This runs for every pair of vessel and contact, so it avoids allocating a vector.
  const x = target[0] - observer[0];
  const y = target[1] - observer[1];
  const z = target[2] - observer[2];
  const range = printedRange(observer, target);
  const elevation = range === 0 ? 0 : whole(elevationOf(x, y, z));
  return { range, bearing: range === 0 ? 0 : printedBearing(x, y, elevation), elevation };
}

export function printedVector(velocity: Vec): PrintedVector {
  const speed = tenths(length(velocity));
  const { bearing, elevation } = speed === 0 ? NORTH : printedDirection(velocity);
  return { speed, bearing, elevation };
}
