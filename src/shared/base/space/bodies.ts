import { oncePerObject } from '../core/memoised';
import { along, type Fix } from './direction';
import { EPSILON, firstWithin } from './encounter';
import { legsOf, legStart, positionAt, straightPath, type Path } from './path';
import { addScaled, between, distance, distanceToLine, type Vec } from './vector';

/** A landmark with a radius. */
export interface Body {
  readonly name: string;
  readonly position: Vec;
  readonly radius: number;
}

type Landmarks = readonly (Omit<Body, 'radius'> & { readonly radius?: number })[];

const NONE: readonly Body[] = [];

const withRadius = oncePerObject((landmarks: Landmarks) =>
  landmarks.flatMap(({ name, position, radius }) => (radius ? { name, position, radius } : [])),
);

/** The bodies of a game, a view or a scenario. */
export const bodiesOf = ({ landmarks }: { readonly landmarks?: Landmarks }): readonly Body[] =>
  landmarks?.some(({ radius }) => radius) ? withRadius(landmarks) : NONE;

/** How far a straight line stays above a body's surface, which is negative if it goes through. */
export const clearanceOf = ({ position, radius }: Body, from: Vec, to: Vec): number =>
  distanceToLine(position, from, to) - radius;

export function leastClearance(bodies: readonly Body[], from: Vec, to: Vec): number {
  let least = Infinity;
  for (const body of bodies) least = Math.min(least, clearanceOf(body, from, to));
  return least;
}

/** Most bodies lie wholly to one side of a line's ends, and this is far quicker than measuring. */
const isBeside = ({ position, radius }: Body, from: Vec, to: Vec): boolean =>
  Math.abs(2 * position[0] - from[0] - to[0]) > 2 * radius + Math.abs(to[0] - from[0]) ||
  Math.abs(2 * position[1] - from[1] - to[1]) > 2 * radius + Math.abs(to[1] - from[1]);

/** The nearest body that a straight line goes through. A line that only touches a surface is clear. */
export function bodyBetween(bodies: readonly Body[], from: Vec, to: Vec): Body | undefined {
  let nearest: Body | undefined;
  for (const body of bodies) {
    if (isBeside(body, from, to) || clearanceOf(body, from, to) >= -EPSILON) continue;
    if (!nearest || clearanceOf(body, from, from) < clearanceOf(nearest, from, from)) nearest = body;
  }
  return nearest;
}

export const bodyAt = (bodies: readonly Body[], point: Vec): Body | undefined => bodyBetween(bodies, point, point);

/**
 * The body in the way of a printed fix. The line ends at the least range that prints so, or rounding could bury a
 * vessel that hovers in plain sight above a surface.
 */
export const bodyOnFix = (bodies: readonly Body[], from: Vec, fix: Fix): Body | undefined =>
  bodies.length > 0 ? bodyBetween(bodies, from, addScaled(from, along(fix), Math.max(0, fix.range - 0.5))) : undefined;

/** Rounding cannot move a line by more than this within a blast's reach, in k. */
const ROUNDING = 1;

/** Whether a body is in the way by more than a printed fix could be out, so that a friend there is safe from a blast. */
export const isSheltered = (bodies: readonly Body[], from: Vec, fix: Fix): boolean =>
  bodies.length > 0 && leastClearance(bodies, from, addScaled(from, along(fix), fix.range)) < -ROUNDING;

export interface Impact {
  readonly body: Body;
  readonly moment: number;
  /** The path as far as the impact. */
  readonly path: Path;
}

/** Finds where a path first enters a body. A jump crosses no space, but may end inside one. */
export function impactOn(bodies: readonly Body[], path: Path): Impact | undefined {
  if (bodies.length === 0) return undefined;
  if (!path.some((to, index) => index > 0 && bodyBetween(bodies, legStart(path[index - 1], to), to.position))) {
    return undefined;
  }
  for (const [index, [from, to]] of legsOf(path).entries()) {
    const start = legStart(from, to);
    let first: { body: Body; share: number } | undefined;
    for (const body of bodies) {
      if (clearanceOf(body, start, to.position) >= -EPSILON) continue;
      const centre = straightPath(body.position, body.position);
      const share = firstWithin(straightPath(start, to.position), centre, body.radius, 0) ?? 0;
      if (!first || share < first.share) first = { body, share };
    }
    if (!first) continue;
    const end = { at: from.at + (to.at - from.at) * first.share, position: between(start, to.position, first.share) };
    return { body: first.body, moment: end.at, path: [...path.slice(0, index + 1), end] };
  }
  return undefined;
}

/** No warning looks further ahead than this many moves. */
const MOVES_AHEAD = 12;

/** The body that a coasting vessel will hit, and how many whole moves it makes first. */
export function impactAhead(bodies: readonly Body[], position: Vec, velocity: Vec) {
  const impact = impactOn(bodies, straightPath(position, addScaled(position, velocity, MOVES_AHEAD)));
  return impact && { body: impact.body, moves: Math.floor(impact.moment * MOVES_AHEAD + EPSILON) };
}

/** A glimpse between two bodies that lasts for less of a turn than this may be missed. */
const BRIEFEST = 1e-3;

/** Gives the moments after `start` at which the line between two paths has just come clear of every body. */
export function sightRegained(bodies: readonly Body[], a: Path, b: Path, start: number): number[] {
  if (bodies.length === 0) return [];
  const clearanceAt = (moment: number) =>
    leastClearance(bodies, positionAt(a, moment), positionAt(b, moment)) + EPSILON;
  const paces = [...legsOf(a), ...legsOf(b)].map(([from, to]) =>
    to.at > from.at ? distance(from.position, to.position) / (to.at - from.at) : 0,
  );
  const pace = Math.max(EPSILON, ...paces);
  const moments: number[] = [];
  for (let moment = start; moment < 1;) {
    const clearance = clearanceAt(moment);
    // No point of the line moves faster than its ends, so it cannot cross a surface any sooner than this.
    let next = Math.min(1, moment + Math.max(BRIEFEST, Math.abs(clearance) / pace));
    if (clearance < 0 && clearanceAt(next) >= 0) {
      for (let blocked = moment; next - blocked > 1e-12;) {
        const middle = (blocked + next) / 2;
        if (clearanceAt(middle) < 0) blocked = middle;
        else next = middle;
      }
      moments.push(next);
    }
    moment = next;
  }
  return moments;
}
