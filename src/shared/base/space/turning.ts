import { gap, swing, wrapBearing, type Heading } from './direction';
import { whole } from './rounding';

export interface Route {
  readonly via: 'direct' | 'top' | 'bottom';
  readonly pitch: number;
  readonly yaw: number;
}

export interface Turn {
  readonly route: Route;
  readonly cost: number;
  /** This falls short of the heading ordered if the cost is more than T. */
  readonly reached: Heading;
}

/** An elevation past 90 goes over the top, so `0 +105` becomes `180 +75`. */
export function upright({ bearing, elevation }: Heading): Heading {
  const pitch = swing(0, elevation);
  if (Math.abs(pitch) <= 90) return { bearing: wrapBearing(bearing), elevation: pitch };
  return { bearing: wrapBearing(bearing + 180), elevation: Math.sign(pitch) * 180 - pitch };
}

/** Straight up or down is reached by pitch alone (rules, section 5). */
export function routesBetween(from: Heading, to: Heading): Route[] {
  const climb = Math.abs(to.elevation - from.elevation);
  if (Math.abs(to.elevation) === 90) return [{ via: 'direct', pitch: climb, yaw: 0 }];
  const yaw = gap(from.bearing + 180, to.bearing);
  const heights = from.elevation + to.elevation;
  return [
    { via: 'direct', pitch: climb, yaw: gap(from.bearing, to.bearing) },
    { via: 'top', pitch: 180 - heights, yaw },
    { via: 'bottom', pitch: 180 + heights, yaw },
  ];
}

/** On a tie the earlier route wins. */
const cheaper = (best: Route, route: Route): Route => (route.pitch + route.yaw < best.pitch + best.yaw ? route : best);

/** Which way a route pitches and yaws: 1 for up or right, -1 for down or left. */
export const signsOf = (from: Heading, to: Heading, { via }: Route) => ({
  upward: { direct: Math.sign(to.elevation - from.elevation), top: 1, bottom: -1 }[via],
  rightward: Math.sign(swing(from.bearing + (via === 'direct' ? 0 : 180), to.bearing)),
});

export function turnToward(from: Heading, to: Heading, thrusterValue: number): Turn {
  const route = routesBetween(from, to).reduce(cheaper);
  const cost = route.pitch + route.yaw;
  const pitch = cost <= thrusterValue ? route.pitch : whole((thrusterValue * route.pitch) / cost);
  const yaw = Math.min(route.yaw, thrusterValue - pitch);
  const { upward, rightward } = signsOf(from, to, route);
  const reached = upright({ bearing: from.bearing + rightward * yaw, elevation: from.elevation + upward * pitch });
  return { route, cost, reached };
}

export const sameHeading = (a: Heading, b: Heading): boolean => a.bearing === b.bearing && a.elevation === b.elevation;
