import { clamp, whole } from '../../base/space/rounding';
import type { HouseRules } from '../../model/rules/rules';
import type { VesselState } from '../../model/vessels/vessel';
type Emitter = Pick<VesselState, 'kind' | 'reportedEnergy'> & {
  readonly lastMove?: { readonly flight: { readonly burn: number } };
};

/** Reach is the range at which an observer has an even chance of detection (rules, section 6). */
export function reachOf(target: Emitter, scan: number, { sensors }: HouseRules): number {
  const burn = target.lastMove?.flight.burn ?? 0;
  const emitted = sensors.perEnergy * target.reportedEnergy + sensors.perBurn * burn;
  return sensors.size[target.kind] + emitted + sensors.perScan * scan;
}

export const chanceAt = (range: number, reach: number): number =>
  reach > 0 ? clamp(whole(150 - (100 * range) / reach), 0, 100) : 0;
