import { bodyBetween } from '../../base/space/bodies';
import { distance, dot, length, scale, subtract, unit, type Vec } from '../../base/space/vector';
import { ENERGY_TO_TURN } from '../../model/rules/rules';
import type { Trajectory } from '../../model/vessels/vessel';
import type { Steering } from '../helm/helm';
import { aboveSurface, detour } from './detour';
import { afterSteering, coasted, HORIZON, idle, isOnBatteries, steeringFor, type FlightModel } from './flight-model';
import { goTo } from './manoeuvres';

/** A dogleg's first leg may take these shares of all the speed that the batteries hold. */
const FIRST_LEGS = [0.5, 0.4, 0.3, 0.2];
const LONGEST_SECOND_LEG = 15;

/** Steers to cancel the miss that coasting would leave after `turns`. */
function toward(model: FlightModel, target: Trajectory, turns: number, within: number): Steering {
  const miss = subtract(coasted(target, turns), coasted(model, turns));
  const leverage = turns - 1 + model.burnShare;
  return length(miss) <= within / 2 || leverage <= 0 ? idle(model) : steeringFor(model, scale(miss, 1 / leverage));
}

function missAfter(start: FlightModel, target: Trajectory, turns: number, within: number): number {
  let model = start;
  for (let flown = 0; flown < turns; flown++) {
    const moved = { position: coasted(target, flown), velocity: target.velocity };
    const next = afterSteering(model, toward(model, moved, turns - flown, within));
    if (bodyBetween(start.bodies, model.position, next.position)) return Infinity;
    model = next;
  }
  const end = coasted(target, turns);
  return bodyBetween(start.bodies, model.position, end) ? Infinity : distance(model.position, end);
}

/** No burn could move the vessel further than this from its coasting path, so hopeless plans need not be flown. */
function maxDeviation({ burns, burnShare, drawsEnergy, generation, charge }: FlightModel, turns: number): number {
  let reach = 0;
  let left = charge;
  for (let flown = 0; flown < turns; flown++) {
    const energy = drawsEnergy ? Math.min(burns.length, Math.max(0, generation) + left) : burns.length;
    left -= Math.max(0, energy - Math.max(0, generation));
    if (energy > 0) reach += (burns[energy - 1] ?? 0) * (turns - flown - 1 + burnShare);
  }
  return reach;
}

export function turnsToIntercept(
  model: FlightModel,
  target: Trajectory,
  within: number,
  horizon = HORIZON,
): number | undefined {
  for (let turns = 1; turns <= horizon; turns++) {
    const gap = distance(coasted(model, turns), coasted(target, turns));
    if (gap - maxDeviation(model, turns) <= within && missAfter(model, target, turns, within) <= within) return turns;
  }
  return undefined;
}

/** Holds a velocity until the target is in plain sight, and then intercepts. Gives the turns that this takes in all. */
function turnsByWayOf(start: FlightModel, velocity: Vec, target: Trajectory, within: number): number {
  let model = start;
  for (let flown = 1; flown < HORIZON; flown++) {
    const next = afterSteering(model, steeringFor(model, subtract(velocity, model.velocity)));
    if (bodyBetween(start.bodies, model.position, next.position)) break;
    model = next;
    const moved = { position: coasted(target, flown), velocity: target.velocity };
    if (bodyBetween(start.bodies, model.position, moved.position)) continue;
    return flown + (turnsToIntercept(model, moved, within, LONGEST_SECOND_LEG) ?? Infinity);
  }
  return Infinity;
}

/** Batteries cannot pay for a curve round a body, so the run is made in two straight legs. */
function dogleg(model: FlightModel, target: Trajectory, within: number): Steering | undefined {
  const round = detour(model, target);
  if (!round) return undefined;
  const way = unit(subtract(round.position, model.position));
  const most = Math.max(0, dot(model.velocity, way)) + (model.burns[0] ?? 0) * (model.charge - 2 * ENERGY_TO_TURN);
  const [best] = [model.velocity, ...FIRST_LEGS.map((share) => scale(way, share * most))]
    .map((velocity) => ({ velocity, turns: turnsByWayOf(model, velocity, target, within) }))
    .filter(({ turns }) => turns < Infinity)
    .sort((a, b) => a.turns - b.turns);
  return best && steeringFor(model, subtract(best.velocity, model.velocity));
}

export const canIntercept = (model: FlightModel, target: Trajectory, within: number): boolean =>
  turnsToIntercept(model, target, within) !== undefined || (isOnBatteries(model) && !!dogleg(model, target, within));

export function intercept(model: FlightModel, aim: Trajectory, within: number): Steering {
  const target = aboveSurface(model, aim);
  const turns = turnsToIntercept(model, target, within);
  if (turns !== undefined) return toward(model, target, turns, within);
  if (detour(model, target)) return (isOnBatteries(model) && dogleg(model, target, within)) || goTo(model, target);
  // When no intercept is possible, a vessel on batteries saves them, and one with a reactor gives chase.
  return isOnBatteries(model) ? idle(model) : toward(model, target, HORIZON, within);
}
