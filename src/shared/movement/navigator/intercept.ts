import { distance, length, scale, subtract } from '../../base/space/vector';
import type { Body } from '../../model/vessels/move';
import type { Steering } from '../helm/helm';
import { afterSteering, coasted, idle, steeringFor, type Craft } from './flight-model';

const HORIZON = 40;

/** Steers out the miss that coasting would leave so many turns from now. */
function toward(craft: Craft, target: Body, turns: number, within: number): Steering {
  const miss = subtract(coasted(target, turns), coasted(craft, turns));
  const leverage = turns - 1 + craft.burnShare;
  return length(miss) <= within / 2 || leverage <= 0 ? idle(craft) : steeringFor(craft, scale(miss, 1 / leverage));
}

/** Flies the plan through, and gives the range at its end. */
function missAfter(start: Craft, target: Body, turns: number, within: number): number {
  let craft = start;
  for (let flown = 0; flown < turns; flown++) {
    const moved = { position: coasted(target, flown), velocity: target.velocity };
    craft = afterSteering(craft, toward(craft, moved, turns - flown, within));
  }
  return distance(craft.position, coasted(target, turns));
}

/** The most that burning could move a craft off its coasting path, were it already pointing the right way. */
function utmost({ burns, burnShare, drawsEnergy, generation, charge }: Craft, turns: number): number {
  let reach = 0;
  let left = charge;
  for (let flown = 0; flown < turns; flown++) {
    const energy = drawsEnergy ? Math.min(burns.length, Math.max(0, generation) + left) : burns.length;
    left -= Math.max(0, energy - Math.max(0, generation));
    reach += (burns[energy - 1] ?? 0) * (turns - flown - 1 + burnShare);
  }
  return reach;
}

/** The fewest turns after which a sheet can show the two within range, if there are any up to `horizon`. */
export function turnsToIntercept(craft: Craft, target: Body, within: number, horizon = HORIZON): number | undefined {
  for (let turns = 1; turns <= horizon; turns++) {
    const gap = distance(coasted(craft, turns), coasted(target, turns));
    if (gap - utmost(craft, turns) <= within && missAfter(craft, target, turns, within) <= within) return turns;
  }
  return undefined;
}

export function intercept(craft: Craft, target: Body, within: number): Steering {
  const turns = turnsToIntercept(craft, target, within);
  if (turns !== undefined) return toward(craft, target, turns, within);
  // With no meeting in sight, batteries are saved for a better chance, and a reactor gives chase.
  return craft.drawsEnergy && craft.generation <= 0 ? idle(craft) : toward(craft, target, HORIZON, within);
}
