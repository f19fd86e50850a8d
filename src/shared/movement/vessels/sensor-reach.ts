import { clamp, whole } from '../../base/space/rounding';
import type { HouseRules } from '../../model/rules/rules';
import type { VesselState } from '../../model/vessels/vessel';
type Emitter = Pick<VesselState, 'kind' | 'reportedEnergy'> & {
  readonly lastMove?: { readonly flight: { readonly burn: number } };
};

/** The range at which an observer scanning with `scan` has an even chance (rules, section 6). */
export function reachOf(target: Emitter, scan: number, { sensors }: HouseRules): number {
  const burn = target.lastMove?.flight.burn ?? 0;
  const emitted = sensors.perEnergy * target.reportedEnergy + sensors.perBurn * burn;
  return sensors.size[target.kind] + emitted + sensors.perScan * scan;
}

/** In percent, for a printed range. */
export const chanceAt = (range: number, reach: number): number =>
  reach > 0 ? clamp(whole(150 - (100 * range) / reach), 0, 100) : 0;
