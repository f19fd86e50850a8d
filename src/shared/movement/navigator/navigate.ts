import type { Card } from '../../model/orders/card';
import type { HouseRules } from '../../model/rules/rules';
import { fittingsOf } from '../../model/vessels/figures';
import type { Navigation } from '../../model/vessels/move';
import { unusedSolar } from '../energy/energy';
import type { Steering, Underway } from '../helm/helm';
import { helmOf } from '../helm/helms';
import { idle, type Craft } from './flight-model';
import { intercept } from './intercept';
import { evade, keepRange, match, rendezvous } from './manoeuvres';

/** What the rest of the card leaves to the navigator. */
export interface Allowance {
  readonly otherUses?: number;
  readonly reactor?: Card['reactor'];
  /** Charge that it must not touch. */
  readonly reserve?: number;
}

export function craftOf(underway: Underway, { otherUses = 0, reactor, reserve = 0 }: Allowance = {}): Craft {
  const { vessel, rules } = underway;
  const plant = fittingsOf(vessel, rules);
  const output = typeof reactor === 'number' ? Math.min(reactor, plant.reactor) : plant.reactor;
  const generated = unusedSolar(plant, vessel) + Math.max(0, output - vessel.spent.reactor);
  const { turnRate, burns, burnShare, drawsEnergy } = helmOf(vessel, rules).handling(underway);
  return {
    turnRate,
    burns,
    burnShare,
    drawsEnergy,
    position: vessel.position,
    velocity: vessel.velocity,
    heading: vessel.heading,
    generation: generated - plant.upkeep - otherUses,
    charge: Math.max(0, vessel.charge - reserve),
  };
}

/** An intercept ends inside a warhead's deadliest shell, with a little to spare for rounded figures. */
export const interceptRange = ({ blast }: HouseRules): number => Math.max(1, blast.destroyRange - 2);

function strokeOf(craft: Craft, { intent, aim }: Navigation, rules: HouseRules): Steering {
  switch (intent.type) {
    case 'intercept':
      return intercept(craft, aim, interceptRange(rules));
    case 'match':
      return match(craft, aim);
    case 'goto':
      return rendezvous(craft, aim);
    case 'range':
      return keepRange(craft, aim, intent.range);
    case 'evade':
      return evade(craft, aim);
    case 'silent':
      return idle(craft);
  }
}

/** This turn's steering for an intent, within T and the energy that there is. */
export function navigate(underway: Underway, navigation: Navigation, allowance?: Allowance): Card {
  const { vessel, rules } = underway;
  if (navigation.intent.type === 'silent') return {};
  return helmOf(vessel, rules).steer(underway, strokeOf(craftOf(underway, allowance), navigation, rules));
}
