import { distance, type Vec } from '../../base/space/vector';
import type { Declaration } from '../../model/orders/card';
import { laserReach } from '../../model/rules/rules';
import type { OwnVessel, Sighting, TeamView } from '../../model/team/team-view';
import { fittingsOf } from '../../model/vessels/figures';
import { coasted } from '../../movement/navigator/flight-model';
import { checkAim, energyToReach, hitsBought } from '../../movement/vessels/reach';
import type { Foe } from './memory';
import { isCovered, looksLikeShip, type DraftedOrder, type Situation } from './situation';

/** An ally's position is known only from rounded figures, so ranges get this margin. */
const SAFETY = 4;

const sighting = (view: TeamView, from: OwnVessel, foe: Foe): Sighting | undefined =>
  view.contacts.find(({ name }) => name === foe.name)?.sightings.find((fix) => fix.from === from.name);

function detonation({ view, foes, friends }: Situation, torpedo: OwnVessel): DraftedOrder<Declaration> | undefined {
  const { destroyRange, heavyRange, lightRange } = view.rules.blast;
  const isExposed = ({ position }: { position: Vec }, doubt: number) =>
    distance(position, torpedo.position) <= lightRange + SAFETY &&
    !isCovered({ view }, torpedo.position, position, doubt);
  const near = foes.filter((foe) => foe.kind !== 'torpedo' && isExposed(foe, 0));
  if (near.length === 0) return undefined;
  if (friends.some((friend) => isExposed(friend, SAFETY))) return undefined;
  for (const foe of near) {
    const range = sighting(view, torpedo, foe)?.range ?? Infinity;
    const next = distance(coasted(foe, 1), coasted(torpedo, 1));
    const go = (why: string) => ({
      order: { type: 'detonate' as const, vessel: torpedo.name },
      why: `${foe.name} is at ${range}k, ${why}.`,
    });
    if (range <= destroyRange) return go('where nothing survives');
    if (range <= heavyRange && foe.hasBurned) return go('and may shoot it down if it waits');
    if (range <= lightRange && next >= range + 1) return go('and it will get no nearer');
  }
  return undefined;
}

function isThreat({ view, friends }: Situation, foe: Foe): boolean {
  if (looksLikeShip(foe)) return false;
  const { lightRange } = view.rules.blast;
  const isNear = (friend: Vec, position: Vec) => distance(friend, position) <= lightRange;
  return friends.some((friend) => isNear(friend.position, foe.position) || isNear(coasted(friend, 1), coasted(foe, 1)));
}

export interface FoeInReach {
  readonly foe: Foe;
  readonly range: number;
  /** The least energy that reaches it. */
  readonly needed: number;
}

export function foesInReach({ view, foes }: Situation, shooter: OwnVessel): FoeInReach[] {
  const { rules } = view;
  return foes
    .filter((foe) => distance(foe.position, shooter.position) < laserReach(rules) + SAFETY)
    .flatMap((foe) => {
      const fix = sighting(view, shooter, foe);
      const needed = fix && energyToReach(fix.range, rules);
      if (!fix || !needed?.ok || !checkAim(view, shooter, foe, fix).ok) return [];
      return [{ foe, range: fix.range, needed: needed.value }];
    });
}

function shots(situation: Situation, shooter: OwnVessel, taken: Set<string>): DraftedOrder<Declaration>[] {
  const { rules } = situation.view;
  const targets = foesInReach(situation, shooter)
    .map((target) => ({ threat: isThreat(situation, target.foe), ...target }))
    .filter(({ foe, threat }) => threat || foe.kind !== 'torpedo')
    .sort((a, b) => Number(b.threat) - Number(a.threat) || a.range - b.range);

  const proposals: DraftedOrder<Declaration>[] = [];
  let energyLeft = shooter.energyForLasers;
  for (let laser = 0; laser < shooter.lasersReady; laser++) {
    const target = targets.find(({ foe, needed }) => needed <= energyLeft && !taken.has(foe.name));
    if (!target) break;
    const { foe, range, needed, threat } = target;
    const oneHitKills = !looksLikeShip(foe);
    const spare = oneHitKills ? 0 : Math.min(energyLeft, rules.laser.maxEnergy) - needed;
    const energy = needed + spare - (spare % rules.laser.energyPerExtraHit);
    // A single hit from far off is not worth the charge that the next torpedo will need.
    const wasteful = hitsBought(energy, needed, rules) < 2 && shooter.charge < shooter.batteryCapacity;
    if (!oneHitKills && wasteful && energy > energyLeft - shooter.charge) break;
    if (oneHitKills) taken.add(foe.name);
    energyLeft -= energy;
    proposals.push({
      order: { type: 'fire', vessel: shooter.name, target: foe.name, energy },
      why: threat ? `${foe.name} is a threat at ${range}k.` : `${foe.name} is in reach at ${range}k.`,
    });
  }
  return proposals;
}

export function proposeDeclarations(situation: Situation): DraftedOrder<Declaration>[] {
  const { view, able, foes } = situation;
  if (foes.length === 0) return [];
  const warheads = able.filter((vessel) => fittingsOf(vessel, view.rules).warhead);
  const taken = new Set<string>();
  return [
    ...warheads.flatMap((torpedo) => detonation(situation, torpedo) ?? []),
    ...able.filter(({ lasersReady }) => lasersReady > 0).flatMap((shooter) => shots(situation, shooter, taken)),
  ];
}
