import { fromTo, sum } from '../../base/core/lists';
import { distance } from '../../base/space/vector';
import type { Declaration } from '../../model/orders/card';
import type { Kind } from '../../model/rules/catalogue';
import { laserReach, type HouseRules } from '../../model/rules/rules';
import type { OwnVessel } from '../../model/team/team-view';
import { fittingsOf } from '../../model/vessels/figures';
import type { Trajectory } from '../../model/vessels/vessel';
import { drawable } from '../../movement/energy/energy';
import { coasted } from '../../movement/navigator/flight-model';
import { hitsBought } from '../../movement/vessels/reach';
import { dangersTo } from './dangers';
import { foesInReach, type FoeInReach } from './gunnery';
import type { Foe } from './memory';
import { isCovered, looksLikeShip, nearestTo, rangeText, type DraftedOrder, type Situation } from './situation';

/** What is worth most is declared first, since the shooter may not live to declare the rest. */
type Weighed = DraftedOrder<Declaration> & { readonly worth: number };

const WORTH: Readonly<Record<Kind, number>> = { ship: 10, drone: 2, torpedo: 1.5 };
/** A blast that would do less than this is not worth a torpedo. */
const WORTH_A_TORPEDO = 1.4;
/** The chance that a torpedo lives, and keeps its target, through one more turn. */
const SURVIVAL = 0.62;
/** A reckoned position is trusted this much less for each turn since the contact was seen. */
const TRUST = 0.7;
const LOOK_AHEAD = 3;
/** Within this share of a laser's reach, a shot buys enough hits to be worth the batteries. */
const POINT_BLANK = 0.6;

const kindOf = (foe: Foe): Kind => foe.kind ?? (looksLikeShip(foe) ? 'ship' : 'torpedo');

function harmAt(range: number, { blast }: HouseRules): number {
  if (range <= blast.destroyRange) return 1;
  if (range <= blast.heavyRange) return blast.heavyChance / 100;
  return range <= blast.lightRange ? blast.lightChance / 150 : 0;
}

/** What a blast would cost the enemy, less twice what it would cost friends, after everything has coasted. */
function blastWorth({ view, memory, friends }: Situation, torpedo: OwnVessel, turns: number): number {
  const centre = coasted(torpedo, turns);
  if (isCovered({ view }, torpedo.position, centre)) return 0;
  const harmTo = (victim: Trajectory, margin: number) => {
    const harm = harmAt(Math.round(distance(centre, coasted(victim, turns))) + margin, view.rules);
    return harm > 0 && isCovered({ view }, centre, coasted(victim, turns), -margin) ? 0 : harm;
  };
  const toFoes = sum(memory.foes, (foe) => WORTH[kindOf(foe)] * harmTo(foe, 0) * TRUST ** (view.turn - foe.seen));
  return toFoes && toFoes - sum(friends, (friend) => 2 * WORTH[friend.kind ?? 'ship'] * harmTo(friend, -2));
}

function detonation(situation: Situation, torpedo: OwnVessel): Weighed[] {
  const worth = blastWorth(situation, torpedo, 0);
  if (worth < WORTH_A_TORPEDO) return [];
  if (fromTo(1, LOOK_AHEAD).some((turns) => blastWorth(situation, torpedo, turns) * SURVIVAL ** turns > worth)) {
    return [];
  }
  const nearest = nearestTo(torpedo.position, situation.memory.foes);
  const why = nearest ? `${nearest.name} is at ${rangeText(torpedo, nearest)}, and waiting would gain nothing.` : '';
  return [{ order: { type: 'detonate', vessel: torpedo.name }, why, worth }];
}

/** While a ship is closing from far off, a turn's charge is kept for a better shot. A lurker keeps silent as well. */
function energyFor(situation: Situation, shooter: OwnVessel, { foe, range }: FoeInReach, left: number): number {
  const { rules } = situation.view;
  const reach = laserReach(rules);
  const closing = distance(coasted(shooter, 1), coasted(foe, 1)) < range - rules.laser.kPerEnergy;
  // A drone that waited would be shot down with its charge unspent.
  if (range <= POINT_BLANK * reach || !closing || shooter.kind === 'drone') return left;
  if (situation.captain === 'lurker' && shooter.reportedEnergy <= 1) return 0;
  const drawn = drawable(fittingsOf(shooter, rules), shooter);
  return left - Math.max(0, rules.laser.maxEnergy - (shooter.charge - drawn));
}

function shots(situation: Situation, shooter: OwnVessel, dangers: ReadonlyMap<string, number>, taken: Set<string>) {
  const { rules } = situation.view;
  const worthOf = ({ foe, needed }: FoeInReach): number => {
    const kind = kindOf(foe);
    if (kind === 'ship') return hitsBought(rules.laser.maxEnergy, needed, rules);
    if (kind === 'drone') return WORTH.drone + 1 - needed / rules.laser.maxEnergy;
    const turns = dangers.get(foe.name);
    return turns === undefined ? 0 : WORTH.ship / (1 + turns);
  };
  const targets = foesInReach(situation, shooter)
    .map((target) => ({ worth: worthOf(target), ...target }))
    .filter(({ worth }) => worth > 0)
    .sort((a, b) => b.worth - a.worth || a.range - b.range);

  const fired: Weighed[] = [];
  let left = shooter.energyForLasers;
  for (const target of targets) {
    const { foe, range, needed, worth } = target;
    const isShip = kindOf(foe) === 'ship';
    while (fired.length < shooter.lasersReady && !taken.has(foe.name)) {
      const allowed = isShip ? energyFor(situation, shooter, target, left) : left;
      if (allowed < needed) break;
      // At very short range a second laser buys a hit for less than overcharging the first.
      const forOthers = needed <= rules.laser.energyPerExtraHit ? needed * (shooter.lasersReady - fired.length - 1) : 0;
      const spare = isShip ? Math.max(0, Math.min(allowed - forOthers, rules.laser.maxEnergy) - needed) : 0;
      const energy = needed + spare - (spare % rules.laser.energyPerExtraHit);
      left -= energy;
      if (!isShip) taken.add(foe.name);
      const why = `${foe.name} is ${dangers.has(foe.name) ? 'a threat' : 'in reach'} at ${range}k.`;
      fired.push({ order: { type: 'fire', vessel: shooter.name, target: foe.name, energy }, why, worth });
    }
  }
  return fired;
}

export function veteranDeclarations(situation: Situation): DraftedOrder<Declaration>[] {
  const { view, able, friends, memory } = situation;
  if (memory.foes.length === 0) return [];
  const threats = friends.filter(({ kind }) => kind === 'ship').flatMap((ship) => dangersTo(situation, ship));
  const dangers = new Map(threats.sort((a, b) => b.turns - a.turns).map(({ foe, turns }) => [foe.name, turns]));
  const taken = new Set<string>();
  const warheads = able.filter((vessel) => fittingsOf(vessel, view.rules).warhead);
  // Drones shoot first, which leaves their ship its energy to steer and scan.
  const shooters = able.filter(({ lasersReady }) => lasersReady > 0).reverse();
  return [
    ...warheads.flatMap((torpedo) => detonation(situation, torpedo)),
    ...shooters.flatMap((shooter) => shots(situation, shooter, dangers, taken)),
  ]
    .sort((a, b) => b.worth - a.worth)
    .map(({ order, why }) => ({ order, why }));
}
