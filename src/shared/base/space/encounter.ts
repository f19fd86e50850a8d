import { distinct } from '../core/lists';
import { endOf, positionAt, type Path } from './path';
import { settle } from './rounding';
import { distance, dot, scale, subtract, type Vec } from './vector';

/** This is far smaller than any printed figure, and far larger than the rounding error in a solved moment. */
export const EPSILON = 1e-7;

/** During a stretch, one vessel moves in a straight line relative to the other, by `drift` k a turn. */
interface Stretch {
  readonly from: number;
  readonly to: number;
  readonly offset: Vec;
  readonly drift: Vec;
}

/** Unlike `positionAt`, this gives the position before any jump made at that moment. */
export const positionBefore = (path: Path, moment: number): Vec =>
  path.find(({ at }) => at === moment)?.position ?? positionAt(path, moment);

function stretches(a: Path, b: Path, start: number): Stretch[] {
  const bends = a.length + b.length === 4 ? [1] : distinct([...a, ...b].map(({ at }) => at)).sort((x, y) => x - y);
  const found: Stretch[] = [];
  let from = start;
  for (const to of bends) {
    if (to <= from) continue;
    const offset = subtract(positionAt(b, from), positionAt(a, from));
    const last = subtract(positionBefore(b, to), positionBefore(a, to));
    found.push({ from, to, offset, drift: scale(subtract(last, offset), 1 / (to - from)) });
    from = to;
  }
  return found;
}

/** Solves exactly for the first moment from `start` at which two paths are within `range`. */
export function firstWithin(a: Path, b: Path, range: number, start: number): number | undefined {
  for (const { from, to, offset, drift } of stretches(a, b, start)) {
    const beyond = dot(offset, offset) - range * range;
    if (beyond <= 2 * range * EPSILON) return from;
    const closing = -dot(offset, drift);
    const discriminant = settle(closing * closing - dot(drift, drift) * beyond);
    if (closing <= 0 || discriminant < 0) continue;
    // This form of the smaller root loses no digits when the two are nearly at rest.
    const moment = from + beyond / (closing + Math.sqrt(discriminant));
    if (moment < to) return moment;
  }
  return distance(endOf(a), endOf(b)) <= range + EPSILON ? 1 : undefined;
}

/** Gives the moments after `start` at which the printed bearing from one path to another has just changed. */
export function bearingChanges(a: Path, b: Path, start: number): number[] {
  const moments = stretches(a, b, start).flatMap(({ from, to, offset, drift }) =>
    Array.from({ length: 180 }, (_, degree) => {
      const edge = ((degree + 0.5) * Math.PI) / 180;
      const across = ([x, y]: Vec): number => x * Math.cos(edge) - y * Math.sin(edge);
      return from - across(offset) / across(drift) + EPSILON;
    }).filter((moment) => moment > from + EPSILON && moment < to),
  );
  return [...moments.sort((x, y) => x - y), 1];
}
