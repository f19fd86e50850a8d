import type { Hit, Strike } from '../game/events';
import type { Game } from '../game/game';
import type { HouseRules } from '../house/rules';
import { counted } from '../names';
import { ok, present, refuse, type Result } from '../result';
import { fixFrom, printedRange } from '../space/direction';
import { fixText } from '../space/notation';
import { settle } from '../space/rounding';
import type { Vec } from '../space/vector';
import { fittingsOf } from '../vessels/figures';
import { isObserver, vesselsOf } from '../vessels/fleet';
import { inPlay, isGone, type Vessel } from '../vessels/vessel';
import { isProtected, marksOn, removeFromPlay, takeHit, tellOfDamage } from './damage';
import type { Draft } from './draft';
import { sheetHeads, tellOfLosses } from './tracks';

/** Where a vessel is at the moment of firing. */
export type Whereabouts = (vessel: Vessel) => Vec;

export function energyToReach(range: number, { laser }: HouseRules): Result<number> {
  const reach = laser.kPerEnergy * laser.maxEnergy;
  if (range > reach) return refuse('out-of-reach', `It is at ${range}k, and a laser reaches ${reach}k.`);
  return ok(Math.max(1, Math.ceil(range / laser.kPerEnergy)));
}

export const hitsBought = (energy: number, needed: number, { laser }: HouseRules): number =>
  laser.hits + Math.floor((energy - needed) / laser.energyPerExtraHit);

type Clock = Pick<Game, 'turn' | 'rules'>;

/** Each working laser that has not fired this turn, with the moment from which it is ready, soonest first. */
export function unfiredLasers({ turn, rules }: Clock, vessel: Vessel): { laser: number; readyAt: number }[] {
  const unfired = [];
  for (const laser of fittingsOf(vessel, rules).lasers) {
    const shot = vessel.laserShots.find((fired) => fired.laser === laser);
    if (shot?.turn === turn) continue;
    unfired.push({ laser, readyAt: shot ? Math.max(0, settle(shot.turn - turn + shot.moment + rules.recharge)) : 0 });
  }
  return unfired.sort((a, b) => a.readyAt - b.readyAt);
}

/** The lasers that can be declared, by their indexes among the vessel's parts. */
export const readyLasers = (game: Clock, vessel: Vessel): number[] =>
  unfiredLasers(game, vessel).flatMap(({ laser, readyAt }) => (readyAt === 0 ? [laser] : []));

export interface Shot {
  readonly shooter: string;
  readonly laser: number;
  readonly target: string;
  /** The shooter's team's name for the target. */
  readonly targetName: string;
  readonly energy: number;
  readonly needed: number;
}

function burnThrough(draft: Draft, { shooter, laser, target }: Shot, count: number): Hit[] {
  const loss = { cause: 'laser', by: shooter } as const;
  if (draft.vessel(target).kind !== 'ship') {
    removeFromPlay(draft, target, 'destroyed', loss);
    return [];
  }
  const hits: Hit[] = [];
  while (hits.length < count && !isGone(draft.vessel(target))) {
    const marks = marksOn(draft, target);
    const roll = draft.dice(marks.length, 'shot', shooter, laser, target, hits.length + 1);
    const mark = present(marks[roll - 1], 'mark');
    hits.push({ ...mark, outcome: takeHit(draft, target, mark, loss), roll, outOf: marks.length });
  }
  return hits;
}

/** The weapon's event goes before the losses that it caused, though it is known only after them. */
function emitCause(draft: Draft, at: number, happening: Parameters<Draft['emit']>[0]): void {
  draft.events.splice(at, 0, { ...happening, ...draft.now });
}

/** Fires a shot that has been checked and paid for. */
export function fireLaser(draft: Draft, shot: Shot, whereabouts: Whereabouts): void {
  const { laser, target, targetName, energy, needed } = shot;
  const shooter = draft.vessel(shot.shooter);
  const others = shooter.laserShots.filter((fired) => fired.laser !== laser);
  draft.change(shooter.name, { laserShots: [...others, { laser, ...draft.now }] });

  const from = whereabouts(shooter);
  const position = whereabouts(draft.vessel(target));
  const bought = hitsBought(energy, needed, draft.rules);
  const firstEvent = draft.events.length;
  const hits = burnThrough(draft, shot, bought);
  const destroyed = isGone(draft.vessel(target));
  const strike = { vessel: target, position, range: printedRange(from, position), hits, destroyed };
  const vessel = shooter.name;
  emitCause(draft, firstEvent, { type: 'shot', vessel, position: from, energy, needed, hitsBought: bought, strike });

  const text = `${vessel} fired at ${targetName} with ${energy} energy, which buys ${counted(bought, 'hit')}.`;
  draft.tell(shooter.team, { type: 'shot', vessel, target: targetName, energy, hits: bought }, text);
  tellOfDamage(draft, strike, from, 'a laser');
  tellOfLosses(draft, destroyed ? [target] : []);
}

function blastHits(draft: Draft, torpedo: string, target: Vessel, range: number): Hit[] {
  const { destroyRange, heavyRange, heavyChance, lightChance } = draft.rules.blast;
  const loss = { cause: 'blast', by: torpedo } as const;
  if (range <= destroyRange) {
    removeFromPlay(draft, target.name, 'destroyed', loss);
    return [];
  }
  const heavy = range <= heavyRange;
  const chance = heavy ? heavyChance : lightChance;
  return marksOn(draft, target.name)
    .filter(({ part }) => heavy || part === undefined || !isProtected(present(target.parts[part], 'part')))
    .map((mark) => {
      const roll = draft.dice(100, 'blast', torpedo, target.name, mark.part ?? mark.on);
      const outcome = roll <= chance ? takeHit(draft, target.name, mark, loss) : 'missed';
      return { ...mark, outcome, roll, outOf: 100, chance };
    });
}

/** Every team with working sensors sees the flash, even one whose sensors it then wrecks. */
function tellOfFlash(draft: Draft, centre: Vec, whereabouts: Whereabouts): void {
  const { game } = draft;
  for (const team of game.teams) {
    if (!vesselsOf(game, team.name).some((vessel) => isObserver(game, vessel))) continue;
    const heads = sheetHeads(game, team);
    for (const head of heads.some(inPlay) ? heads.filter(inPlay) : heads.slice(0, 1)) {
      const fix = fixFrom(whereabouts(head), centre);
      const text = `Detonation: range ${fixText(fix)} from ${head.name}.`;
      draft.tell(team.name, { type: 'detonation', vessel: head.name, fix }, text);
    }
  }
}

/** Uses up a torpedo and strikes everything in range, friend or foe. */
export function detonate(draft: Draft, name: string, whereabouts: Whereabouts): void {
  const torpedo = draft.vessel(name);
  const centre = whereabouts(torpedo);
  draft.notify(torpedo, `${name} detonated.`);
  tellOfFlash(draft, centre, whereabouts);
  const firstEvent = draft.events.length;
  removeFromPlay(draft, name, 'destroyed', { cause: 'blast', by: name });

  const strikes = draft.game.vessels.filter(inPlay).flatMap((vessel): Strike[] => {
    const position = whereabouts(vessel);
    const range = printedRange(centre, position);
    if (range > draft.rules.blast.lightRange) return [];
    const hits = blastHits(draft, name, vessel, range);
    return [{ vessel: vessel.name, position, range, hits, destroyed: isGone(draft.vessel(vessel.name)) }];
  });
  emitCause(draft, firstEvent, { type: 'blast', vessel: name, position: centre, strikes });
  for (const strike of strikes) tellOfDamage(draft, strike, centre, 'a blast');
  tellOfLosses(draft, [name, ...strikes.filter(({ destroyed }) => destroyed).map(({ vessel }) => vessel)]);
}
