import { sum } from '../../base/core/lists';
import { present } from '../../base/core/result';
import { printedRange } from '../../base/space/direction';
import { settle } from '../../base/space/rounding';
import type { Hit } from '../../model/game/events';
import type { Game } from '../../model/game/game';
import { fittingsOf } from '../../model/vessels/figures';
import { isGone, type Vessel } from '../../model/vessels/vessel';
import { hitsBought } from '../../movement/vessels/reach';
import { hitTableOf, removeFromPlay, takeHit, tellOfDamage, type PositionOf } from './damage';
import type { GameDraft } from './draft';
import { giveAway, tellOfLosses } from './tracks';

type Clock = Pick<Game, 'turn' | 'rules'>;

/** Lists the working lasers that have not fired this turn, soonest ready first. `laser` is an index into the parts. */
export function unfiredLasers({ turn, rules }: Clock, vessel: Vessel): { laser: number; readyAt: number }[] {
  const unfired = [];
  for (const laser of fittingsOf(vessel, rules).lasers) {
    const shot = vessel.laserShots.find((fired) => fired.laser === laser);
    if (shot?.turn === turn) continue;
    unfired.push({ laser, readyAt: shot ? Math.max(0, settle(shot.turn - turn + shot.moment + rules.recharge)) : 0 });
  }
  return unfired.sort((a, b) => a.readyAt - b.readyAt);
}

export const readyLasers = (game: Clock, vessel: Vessel): number[] =>
  unfiredLasers(game, vessel)
    .filter(({ readyAt }) => readyAt === 0)
    .map(({ laser }) => laser);

export interface Shot {
  readonly shooter: string;
  readonly laser: number;
  readonly target: string;
  /** This is the name by which the shooter's team knows the target. */
  readonly targetName: string;
  readonly energy: number;
  readonly needed: number;
}

function laserHits(draft: GameDraft, { shooter, laser, target }: Shot, count: number): Hit[] {
  const loss = { cause: 'laser', by: shooter } as const;
  if (draft.vessel(target).kind !== 'ship') {
    removeFromPlay(draft, target, 'destroyed', loss);
    return [];
  }
  const hits: Hit[] = [];
  while (hits.length < count && !isGone(draft.vessel(target))) {
    const table = hitTableOf(draft, target);
    const outOf = sum(table, ({ faces }) => faces);
    const roll = draft.dice(outOf, 'shot', shooter, laser, target, hits.length + 1);
    let passed = 0;
    const { location } = present(
      table.find(({ faces }) => (passed += faces) >= roll),
      'hit location',
    );
    hits.push({ ...location, outcome: takeHit(draft, target, location, loss), roll, outOf });
  }
  return hits;
}

export function fireLaser(draft: GameDraft, shot: Shot, positionOf: PositionOf): void {
  const { laser, target, targetName, energy, needed } = shot;
  const shooter = draft.vessel(shot.shooter);
  const others = shooter.laserShots.filter((fired) => fired.laser !== laser);
  draft.change(shooter.name, { laserShots: [...others, { laser, ...draft.now }] });

  const from = positionOf(shooter);
  const position = positionOf(draft.vessel(target));
  const bought = hitsBought(energy, needed, draft.rules);
  const firstEvent = draft.events.length;
  const hits = laserHits(draft, shot, bought);
  const destroyed = isGone(draft.vessel(target));
  const strike = { vessel: target, position, range: printedRange(from, position), hits, destroyed };
  const vessel = shooter.name;
  draft.emitBefore(firstEvent, { type: 'shot', vessel, position: from, energy, needed, hitsBought: bought, strike });

  draft.tell(shooter.team, { type: 'shot', vessel, target: targetName, energy, hits: bought });
  tellOfDamage(draft, strike, from, 'laser');
  giveAway(draft, shooter, 'fired');
  tellOfLosses(draft, destroyed ? [target] : []);
}
