import { builtWith } from '../../model/vessels/figures';
import { dronesAndTorpedoesOf } from '../../model/vessels/fleet';
import type { Fleet, VesselState } from '../../model/vessels/vessel';
import { helmOf } from '../../movement/helm/helms';
import type { Box } from './read-cells';

export type CardBox = Exclude<Box, 'orders'>;

/** On paper and in the console's entry, a card ends with a tick for `same`. It is no part of the card that is kept. */
export type PaperBox = CardBox | 'same';

/** Every box, in the order in which it is printed and typed. The last three are seldom filled in. */
export const CARD_BOXES: readonly CardBox[] =
  // prettier-ignore
  ['bearing', 'elevation', 'burn', 'helm', 'scan', 'reactor', 'release', 'guard', 'fuse', 'intent', 'energy', 'engines', 'keep'];

export const boxLabel = (box: PaperBox): string => box.charAt(0).toUpperCase() + box.slice(1);

/** The boxes on a vessel's card. They go by the parts that it was built with, so damage never moves them. */
export function boxesOf(fleet: Fleet, vessel: VesselState): CardBox[] {
  const { rules } = fleet;
  const steering = helmOf(vessel, rules).boxes;
  const has: Partial<Record<CardBox, boolean>> = {
    ...Object.fromEntries(steering.map((box) => [box, true])),
    scan: builtWith(vessel, 'sensors', rules),
    reactor: builtWith(vessel, 'reactor', rules),
    release: dronesAndTorpedoesOf(fleet, vessel.name).length > 0,
    guard: rules.opportunityFire && builtWith(vessel, 'laser', rules),
    fuse: rules.opportunityFire && builtWith(vessel, 'warhead', rules),
    intent: rules.assists && steering.length > 0,
    energy: true,
    keep: true,
  };
  return CARD_BOXES.filter((box) => has[box]);
}
