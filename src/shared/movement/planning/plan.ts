import type { Dice } from '../../base/core/dice';
import { withoutFields, type Card } from '../../model/orders/card';
import { checkCardFigures, withPossibleFigures } from '../../model/orders/figure-bounds';
import type { HouseRules } from '../../model/rules/rules';
import { fittingsOf, thrusterValue, type Fittings } from '../../model/vessels/figures';
import { findVessel, massOf } from '../../model/vessels/fleet';
import type { Ledger, Move } from '../../model/vessels/move';
import { inPlay, type Fleet, type VesselState } from '../../model/vessels/vessel';
import { payCard, type Demand } from '../energy/energy';
import type { MovingVessel } from '../helm/helm';
import { helmOf } from '../helm/helms';
import { navigate } from '../navigator/navigate';

type Cut = Move['flight']['cuts'][number];

export const idleLedger = (vessel: VesselState, rules: HouseRules): Ledger =>
  payCard(fittingsOf(vessel, rules), vessel, { thrusters: 0, engines: 0, scan: 0 }, undefined);

export function lastCard({ lastMove }: VesselState): Card {
  const steering = lastMove?.navigated ? (['turn', 'thrust', 'helm'] as const) : [];
  return withoutFields(withPossibleFigures(lastMove?.card ?? {}), ['release', 'intent', 'claimedEnergy', ...steering]);
}

export function keptCard(vessel: VesselState): Card | undefined {
  return vessel.lastMove?.card.keep ? withoutFields(lastCard(vessel), ['turn', 'guard', 'fuse', 'helm']) : undefined;
}

/** Power is judged after upkeep (rules, section 3). */
function whyNoOrders(fleet: Fleet, vessel: VesselState): Cut | undefined {
  if (!idleLedger(vessel, fleet.rules).powered) {
    return { cause: 'unpowered', message: 'It cannot pay its upkeep, so it is unpowered and coasts.' };
  }
  const ship = vessel.ship ? findVessel(fleet, vessel.ship) : undefined;
  if (!ship || (inPlay(ship) && idleLedger(ship, fleet.rules).powered)) return undefined;
  return { cause: 'uncommanded', message: `It takes no orders while ${ship.name} is out of action, and coasts.` };
}

export function movingVessel(fleet: Fleet, vessel: VesselState, releasing: readonly string[]): MovingVessel {
  const { rules } = fleet;
  const mass = massOf(fleet, vessel, releasing);
  return { vessel, rules, mass, thrusterValue: thrusterValue(fittingsOf(vessel, rules).working, mass) };
}

function powerCuts(fittings: Fittings, { scan, reactor }: Card, ledger: Ledger): Cut[] {
  const cuts: Cut[] = [];
  if (scan && !fittings.sensors) {
    cuts.push({ cause: 'no-sensors', message: 'It has no working sensors, so the scan is cut.' });
  }
  if (reactor !== undefined && fittings.reactor === 0) {
    cuts.push({ cause: 'reactor-cut', message: 'It has no working reactor to set.' });
  } else if (typeof reactor === 'number' && reactor > ledger.reactor) {
    cuts.push({
      cause: 'reactor-cut',
      message: `Reactor ${reactor} is cut to ${ledger.reactor}, all that it can give.`,
    });
  } else if (typeof reactor === 'number' && reactor < ledger.reactor) {
    const message = `Reactor ${reactor} is raised to ${ledger.reactor}, to pay for shots and upkeep.`;
    cuts.push({ cause: 'reactor-raised', message });
  }
  return cuts;
}

function energyCuts(demand: Demand, ledger: Ledger): Cut[] {
  return (['thrusters', 'engines', 'scan'] as const)
    .filter((use) => ledger[use] < demand[use])
    .map((use) => ({
      cause: 'energy-short',
      message: `There is too little energy: ${use} cut from ${demand[use]} to ${ledger[use]}.`,
    }));
}

/**
 * Works out a card from what the vessel's team knows. Resolve passes the dice; without them it is the preview.
 * A carried vessel is planned as if it were released.
 */
export function planMove(fleet: Fleet, vessel: VesselState, given?: Card, dice?: Dice): Move {
  const written = given ?? vessel.card ?? keptCard(vessel);
  const ordered = written && written === vessel.card ? withPossibleFigures(written) : written;
  const noOrders = whyNoOrders(fleet, vessel);
  let card = noOrders || !ordered ? {} : ordered;
  const cuts: Cut[] = noOrders && ordered ? [noOrders] : [];
  const figures = written && ordered !== written ? checkCardFigures(written) : undefined;
  if (figures && !figures.ok) {
    cuts.push({ cause: 'out-of-range', message: `${figures.refusal.message} The nearest possible figure is used.` });
  }

  const released: string[] = [];
  for (const name of card.release ?? []) {
    const carried = findVessel(fleet, name);
    if (carried?.status === 'carried' && carried.ship === vessel.name) released.push(name);
    else cuts.push({ cause: 'not-aboard', message: `${name} is no longer aboard to be released.` });
  }

  const moving = movingVessel(fleet, vessel, released);
  const helm = helmOf(vessel, fleet.rules);
  const steered = card.turn ?? card.thrust ?? card.helm;
  const navigation = noOrders || steered || card.intent === 'off' ? undefined : vessel.navigation;
  if (navigation) {
    card = { ...card, ...navigate(moving, navigation, { otherUses: card.scan, reactor: card.reactor }) };
  }
  const checked = helm.check(moving, card);
  if (!checked.ok) cuts.push({ cause: checked.refusal.cause, message: `${checked.refusal.message} It coasts.` });
  const steering = checked.ok ? card : {};

  const fittings = fittingsOf(vessel, fleet.rules);
  const { thrusters, engines } = helm.demand(moving, steering);
  const demand = { thrusters, engines, scan: fittings.sensors ? (card.scan ?? 0) : 0 };
  const energy = payCard(fittings, vessel, demand, card.reactor);
  const flight = helm.fly(moving, steering, energy, dice);
  cuts.push(...flight.cuts, ...powerCuts(fittings, card, energy), ...energyCuts(demand, energy));
  return {
    card,
    navigated: navigation && true,
    mass: moving.mass,
    thrusterValue: moving.thrusterValue,
    released,
    energy,
    flight,
    warnings: cuts.map(({ cause, message }) => ({ vessel: vessel.name, cause, message })),
  };
}
