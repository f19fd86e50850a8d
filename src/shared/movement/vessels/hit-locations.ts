import { wholeUp } from '../../base/space/rounding';
import type { HouseRules } from '../../model/rules/rules';
import { fittingsOf, rowOf } from '../../model/vessels/figures';
import type { VesselState } from '../../model/vessels/vessel';

/** A hit falls on a part, given by its index, or on a carried vessel. */
export interface HitLocation {
  readonly on: string;
  readonly part?: number;
}

/** Lists where a hit can fall, with the faces of a laser's die that mean each place. Armor adds no faces. */
export function hitTable(
  { parts }: VesselState,
  carried: readonly VesselState[],
  rules: HouseRules,
): { location: HitLocation; faces: number }[] {
  const facesFor = ({ mass }: { mass: number }) => (rules.laser.hitsFall === 'evenly' ? 1 : Math.max(1, wholeUp(mass)));
  return [
    ...parts
      .map((fitted, part) => ({ location: { on: fitted.part, part }, faces: facesFor(rowOf(fitted, rules)) }))
      .filter((_, part) => parts[part]?.state !== 'wrecked'),
    ...carried.map((vessel) => ({ location: { on: vessel.name }, faces: facesFor(fittingsOf(vessel, rules)) })),
  ];
}
