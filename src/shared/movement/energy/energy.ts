import { clamp } from '../../base/space/rounding';
import type { Card } from '../../model/orders/card';
import type { Fittings } from '../../model/vessels/figures';
import type { ShotEnergy, Ledger, HelmEnergy } from '../../model/vessels/move';

export interface Demand extends HelmEnergy {
  readonly scan: number;
}

interface Supply {
  readonly charge: number;
  readonly spent: ShotEnergy;
}

export const unusedSolar = (plant: Fittings, { spent }: Supply): number => Math.max(0, plant.solar - spent.solar);
const unusedReactor = (plant: Fittings, { spent }: Supply): number => Math.max(0, plant.reactor - spent.reactor);

/** The most that a declared shot may take: all there is, less upkeep. */
export const energyForLasers = (plant: Fittings, supply: Supply): number =>
  Math.max(0, unusedSolar(plant, supply) + unusedReactor(plant, supply) + supply.charge - plant.upkeep);

/** A declared shot takes unused solar energy, then unused reactor capacity, then charge. */
export function payShot(plant: Fittings, supply: Supply, energy: number): Supply {
  const solar = Math.min(energy, unusedSolar(plant, supply));
  const reactor = Math.min(energy - solar, unusedReactor(plant, supply));
  const battery = energy - solar - reactor;
  const { spent } = supply;
  return {
    charge: supply.charge - battery,
    spent: { solar: spent.solar + solar, reactor: spent.reactor + reactor, battery: spent.battery + battery },
  };
}

/** The total output for the turn (rules, section 4). It never falls below what shots have already taken. */
function reactorOutput(plant: Fittings, supply: Supply, setting: Card['reactor'], need: number): number {
  const { spent, charge } = supply;
  const solar = unusedSolar(plant, supply);
  const wanted = setting === 'max' ? plant.reactor : (setting ?? spent.reactor + need - solar);
  const forUpkeep = spent.reactor + Math.max(0, plant.upkeep - solar - charge);
  return Math.max(spent.reactor, Math.min(plant.reactor, Math.max(1, wanted, forUpkeep)));
}

/** Pays upkeep, thrusters, engines and scan in that order, as far as the energy goes. */
export function payCard(plant: Fittings, supply: Supply, demand: Demand, setting: Card['reactor']): Ledger {
  const { spent } = supply;
  const need = plant.upkeep + demand.thrusters + demand.engines + demand.scan;
  const reactor = reactorOutput(plant, supply, setting, need);
  const generation = unusedSolar(plant, supply) + reactor - spent.reactor;
  const available = generation + supply.charge;
  const powered = available >= plant.upkeep;

  const upkeep = powered ? plant.upkeep : 0;
  const left = powered ? available - upkeep : 0;
  const thrusters = Math.min(demand.thrusters, left);
  const engines = Math.min(demand.engines, left - thrusters);
  const scan = Math.min(demand.scan, left - thrusters - engines);
  const used = upkeep + thrusters + engines + scan;
  const drawn = Math.max(0, used - generation);
  const surplus = Math.max(0, generation - used);
  const stored = clamp(plant.battery - supply.charge, 0, surplus);
  const solar = Math.max(plant.solar, spent.solar);
  return {
    upkeep,
    thrusters,
    engines,
    scan,
    shots: spent.solar + spent.reactor + spent.battery,
    solar,
    reactor,
    drawn: drawn + spent.battery,
    stored,
    wasted: surplus - stored,
    charge: supply.charge - drawn + stored,
    reported: solar + reactor + drawn + spent.battery + scan,
    powered,
  };
}

/** What a guard shot can still take once the card is paid. */
export const energyAfterCard = (plant: Fittings, ledger: Ledger): number =>
  ledger.wasted + ledger.charge + Math.max(0, plant.reactor - ledger.reactor);

/** A shot during the move takes the surplus, then unused reactor capacity, then charge. */
export function payGuardShot(plant: Fittings, ledger: Ledger, energy: number): Ledger {
  const fromWaste = Math.min(energy, ledger.wasted);
  const fromStore = Math.min(energy - fromWaste, ledger.stored);
  const reactor = clamp(plant.reactor - ledger.reactor, 0, energy - fromWaste - fromStore);
  const drawn = energy - fromWaste - fromStore - reactor;
  return {
    ...ledger,
    shots: ledger.shots + energy,
    reactor: ledger.reactor + reactor,
    drawn: ledger.drawn + drawn,
    stored: ledger.stored - fromStore,
    wasted: ledger.wasted - fromWaste,
    charge: ledger.charge - fromStore - drawn,
    reported: ledger.reported + reactor + drawn,
  };
}

/** Charge beyond what the remaining batteries hold is lost. */
export function withinBatteries(plant: Fittings, ledger: Ledger): Ledger {
  const excess = Math.max(0, ledger.charge - plant.battery);
  if (excess === 0) return ledger;
  const unstored = Math.min(excess, ledger.stored);
  return {
    ...ledger,
    stored: ledger.stored - unstored,
    wasted: ledger.wasted + unstored,
    charge: ledger.charge - excess,
  };
}
