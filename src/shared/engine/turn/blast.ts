import { present } from '../../base/core/result';
import { bodiesOf, bodyBetween } from '../../base/space/bodies';
import { fixFrom, printedRange } from '../../base/space/direction';
import type { Vec } from '../../base/space/vector';
import type { Hit, Strike } from '../../model/game/events';
import { isObserver, vesselsOf } from '../../model/vessels/fleet';
import { inPlay, isGone, type Vessel } from '../../model/vessels/vessel';
import { isProtected, hitTableOf, removeFromPlay, takeHit, tellOfDamage, type PositionOf } from './damage';
import type { GameDraft } from './draft';
import { noteFlash, sheetHeads, tellOfLosses } from './tracks';

function blastHits(draft: GameDraft, torpedo: string, target: Vessel, range: number): Hit[] {
  const { destroyRange, heavyRange, heavyChance, lightChance } = draft.rules.blast;
  const loss = { cause: 'blast', by: torpedo } as const;
  if (range <= destroyRange) {
    removeFromPlay(draft, target.name, 'destroyed', loss);
    return [];
  }
  const heavy = range <= heavyRange;
  const chance = heavy ? heavyChance : lightChance;
  return hitTableOf(draft, target.name)
    .map(({ location }) => location)
    .filter(({ part }) => heavy || part === undefined || !isProtected(present(target.parts[part], 'part')))
    .map((location) => {
      const roll = draft.dice(100, 'blast', torpedo, target.name, location.part ?? location.on);
      const outcome = roll <= chance ? takeHit(draft, target.name, location, loss) : 'missed';
      return { ...location, outcome, roll, outOf: 100, chance };
    });
}

/** Every team whose working sensors have a clear line sees the flash, even one whose sensors it then wrecks. */
function tellOfFlash(draft: GameDraft, centre: Vec, positionOf: PositionOf, duringMove: boolean): void {
  const { game } = draft;
  const sees = (vessel: Vessel) => isObserver(game, vessel) && !bodyBetween(bodiesOf(game), positionOf(vessel), centre);
  for (const team of game.teams) {
    if (!vesselsOf(game, team.name).some(sees)) continue;
    const heads = sheetHeads(game, team);
    const observers = heads.some(inPlay) ? heads.filter(inPlay) : heads.slice(0, 1);
    observers.forEach((head, index) => {
      const fix = fixFrom(positionOf(head), centre);
      draft.tell(team.name, { type: 'detonation', vessel: head.name, fix });
      if (index === 0) noteFlash(draft, head, fix, duringMove);
    });
  }
}

export function detonate(
  draft: GameDraft,
  name: string,
  positionOf: PositionOf,
  when: 'declared' | 'during the move',
): void {
  const torpedo = draft.vessel(name);
  const centre = positionOf(torpedo);
  draft.notify(torpedo, { what: 'detonated' });
  tellOfFlash(draft, centre, positionOf, when === 'during the move');
  const firstEvent = draft.events.length;
  removeFromPlay(draft, name, 'destroyed', { cause: 'blast', by: name });

  const bodies = bodiesOf(draft.game);
  const sheltered: { vessel: string; body: string }[] = [];
  const reached = draft.game.vessels.filter(
    (vessel) => inPlay(vessel) && printedRange(centre, positionOf(vessel)) <= draft.rules.blast.lightRange,
  );
  const strikes = reached.flatMap((vessel): Strike[] => {
    const position = positionOf(vessel);
    const range = printedRange(centre, position);
    const body = bodyBetween(bodies, centre, position);
    if (body) {
      sheltered.push({ vessel: vessel.name, body: body.name });
      return [];
    }
    const hits = blastHits(draft, name, vessel, range);
    return [{ vessel: vessel.name, position, range, hits, destroyed: isGone(draft.vessel(vessel.name)) }];
  });
  draft.emitBefore(firstEvent, {
    type: 'blast',
    vessel: name,
    position: centre,
    strikes,
    ...(sheltered.length > 0 && { sheltered }),
  });
  for (const strike of strikes) tellOfDamage(draft, strike, centre, 'blast');
  tellOfLosses(draft, [name, ...strikes.filter(({ destroyed }) => destroyed).map(({ vessel }) => vessel)]);
}
