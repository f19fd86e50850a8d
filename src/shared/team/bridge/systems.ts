import { fromTo } from '../../base/core/lists';
import { whole } from '../../base/space/rounding';
import { MAX_SCAN } from '../../model/rules/rules';
import type { OwnVessel, TeamView } from '../../model/team/team-view';
import type { Move } from '../../model/vessels/vessel';
import { keptCard, planMove } from '../../movement/planning/plan';
import { reachOf } from '../../movement/vessels/reach';
import { seenFrom } from './forecast';

// `view` and its vessels have the team's typing in them.

/** The ranges are those of even odds. A cold vessel spends nothing, and any other is found from further off. */
export interface ScanOption {
  readonly scan: number;
  /** What the energy would pay for. */
  readonly paid: number;
  readonly coldShip: number;
  readonly coldTorpedo: number;
  readonly seenFrom: number;
}

/** What the card would find and give away with no scan, and with each strength of one. */
export const scanOptions = (view: TeamView, vessel: OwnVessel): ScanOption[] =>
  fromTo(0, MAX_SCAN).map((scan) => {
    const move = planMove(view, vessel, { ...(vessel.card ?? keptCard(vessel)), scan: scan || undefined });
    const paid = move.energy.scan;
    const finds = (kind: OwnVessel['kind']) => whole(reachOf({ kind, reportedEnergy: 0 }, paid, view.rules));
    return {
      scan,
      paid,
      coldShip: finds('ship'),
      coldTorpedo: finds('torpedo'),
      seenFrom: seenFrom(view, vessel, move),
    };
  });

/** In the order in which they are paid. */
export const ENERGY_USES = ['upkeep', 'shots', 'thrusters', 'engines', 'scan'] as const;
export type EnergyUse = (typeof ENERGY_USES)[number];

export const energyAsked = ({ energy, warnings }: Move): { use: EnergyUse; asked: number; paid: number }[] =>
  ENERGY_USES.map((use) => {
    const [wanted] = warnings.flatMap((cut) => (cut.cause === 'energy-short' && cut.use === use ? cut.wanted : []));
    return { use, asked: wanted ?? energy[use], paid: energy[use] };
  });
