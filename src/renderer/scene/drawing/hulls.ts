import type { Vec } from '../../../shared/base/space/vector';
import type { Hull } from './renderer';

/** A hull is an outline in the level plane, nose to the north, drawn up to a ridge and down to a keel. */
interface HullLines {
  /** The corners run anticlockwise as seen from above. */
  readonly outline: readonly (readonly [x: number, y: number])[];
  readonly ridge: Vec;
  readonly keel: Vec;
}

/** A kite has its nose and tail on the centre line, and a corner at `y` on each side. */
const kite = (nose: number, x: number, y: number, tail: number): HullLines['outline'] => [
  [0, nose],
  [-x, y],
  [0, tail],
  [x, y],
];

export const HULLS: Record<Hull, HullLines> = {
  ship: { outline: kite(1.25, 0.8, -0.85, -0.45), ridge: [0, -0.35, 0.45], keel: [0, -0.35, -0.35] },
  torpedo: { outline: kite(1.2, 0.32, 0.3, -1.1), ridge: [0, 0.3, 0.32], keel: [0, 0.3, -0.32] },
  unknown: { outline: kite(1, 1, 0, -1), ridge: [0, 0, 1.15], keel: [0, 0, -1.15] },
  drone: {
    outline: [
      [0.8, 0.8],
      [-0.8, 0.8],
      [-0.8, -0.8],
      [0.8, -0.8],
    ],
    ridge: [0, 0, 0.45],
    keel: [0, 0, -0.45],
  },
};

/** Each face has three corners, which run anticlockwise as seen from outside. */
export function facesOf({ outline, ridge, keel }: HullLines): Vec[] {
  return outline.flatMap((corner, index): Vec[] => {
    const next = outline[(index + 1) % outline.length] ?? corner;
    return [[...corner, 0], [...next, 0], ridge, [...next, 0], [...corner, 0], keel];
  });
}
