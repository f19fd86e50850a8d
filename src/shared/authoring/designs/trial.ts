import { NORTH } from '../../base/space/direction';
import { ZERO } from '../../base/space/vector';
import type { Card } from '../../model/orders/card';
import type { HouseRules } from '../../model/rules/rules';
import { catalogueRows, findDesign, type Design, type DesignSet } from '../../model/vessels/design';
import { fittingsOf } from '../../model/vessels/figures';
import type { Move, Vessel } from '../../model/vessels/vessel';
import { energyForLasers, payShot } from '../../movement/energy/energy';
import { helmOf } from '../../movement/helm/helms';
import { movingVessel, planMove } from '../../movement/planning/plan';
import { buildVessels } from '../../movement/vessels/build';

// The shipyard has no arithmetic of its own. It builds the vessel, and puts it through the functions that a game uses.

/** A design, built as a game would build it. */
export interface Prototype {
  readonly vessel: Vessel;
  readonly carried: readonly Vessel[];
  readonly rules: HouseRules;
}

/** An unfinished design is built without the parts and loads that cannot be found. */
export function prototypeOf(design: Design, designSet: DesignSet): Prototype {
  const { rules } = designSet;
  const loads = design.carries.flatMap((name) => findDesign(designSet.designs, name) ?? []);
  const buildable = (each: Design, index: number): Design => ({
    name: String(index),
    parts: catalogueRows(each, rules),
    carries: index === 0 ? loads.map((_, at) => String(at + 1)) : [],
  });
  const placement = { name: design.name, design: '0', position: ZERO, velocity: ZERO, heading: NORTH };
  const [vessel, ...carried] = buildVessels(placement, '', {
    ...designSet,
    designs: [design, ...loads].map(buildable),
  });
  return { vessel, carried, rules };
}

export interface TrialTurn {
  readonly move: Move;
  /** The number of shots that could be paid for. */
  readonly shots: number;
  /** The energy for every shot and the whole card, with upkeep. */
  readonly needs: number;
  /** Full batteries pay all of it for this many turns running, or for ever if this is left out. */
  readonly turns?: number;
}

/** Declares a shot of `shotEnergy` from each laser, if that is given, and then plays the card. */
export function trialTurn({ vessel, carried, rules }: Prototype, card: Card, shotEnergy = 0): TrialTurn {
  const fittings = fittingsOf(vessel, rules);
  const lasers = shotEnergy > 0 ? fittings.lasers.length : 0;
  let [fired, shots] = [vessel, 0];
  for (; shots < lasers && shotEnergy <= energyForLasers(fittings, fired); shots++) {
    fired = { ...fired, ...payShot(fittings, fired, shotEnergy) };
  }
  const fleet = { vessels: [fired, ...carried], rules };
  const move = planMove(fleet, fired, card);
  const demand = helmOf(vessel, rules).demand(movingVessel(fleet, fired, []), card);
  const needs = fittings.upkeep + lasers * shotEnergy + demand.thrusters + demand.engines + (card.scan ?? 0);
  const { energy } = move;
  const paid = energy.upkeep + energy.shots + energy.thrusters + energy.engines + energy.scan;
  const drain = vessel.charge - energy.charge;
  const turns = paid < needs ? 0 : drain > 0 ? Math.floor(vessel.charge / drain) : undefined;
  return { move, shots, needs, turns };
}
