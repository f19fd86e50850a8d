import { findNamed, namesOf } from '../../base/core/names';
import { ok, present, type Result } from '../../base/core/result';
import { along } from '../../base/space/direction';
import { add, ZERO } from '../../base/space/vector';
import type { Game } from '../../model/game/game';
import { noSuchTarget } from '../../model/names/contact-names';
import type { CardOrder, Intent } from '../../model/orders/card';
import { vesselsOf } from '../../model/vessels/fleet';
import { inPlay, isGone, type Trajectory, type Navigation, type Vessel } from '../../model/vessels/vessel';
import type { GameDraft } from './draft';
import { listedReports } from './reports';
import { destroyedContact, findByName, isListed, reckonedTrajectory } from './tracks';

/** Uses only what the team's sheet says, so that the navigator reveals nothing. */
function locate(game: Game, vessel: Vessel, target: string): Result<Trajectory & { name: string }> {
  const team = present(findNamed(game.teams, vessel.team), 'team');
  const others = vesselsOf(game, team.name).filter((own) => inPlay(own) && own.name !== vessel.name);
  const listed = [...team.tracks.filter((track) => isListed(track, game)), ...listedReports(game, team)];
  const track = findByName(listed, target);
  if (track) return ok({ name: track.name, ...reckonedTrajectory(track, game.turn) });
  const own = findNamed(others, target);
  if (own) return ok({ name: own.name, position: own.position, velocity: own.velocity });
  const landmark = findNamed(game.landmarks, target);
  if (landmark) return ok({ ...landmark, velocity: ZERO });
  return noSuchTarget(team.name, target, namesOf([...listed, ...others, ...game.landmarks]));
}

function navigationFor(game: Game, vessel: Vessel, intent: Intent): Result<Navigation> {
  const at = (position: Trajectory['position']) => ok({ intent, aim: { position, velocity: ZERO } });
  if (intent.type === 'silent') return at(ZERO);
  if (typeof intent.target !== 'string') return at(add(vessel.position, along(intent.target, intent.target.range)));
  const found = locate(game, vessel, intent.target);
  if (!found.ok) return found;
  const { name, ...aim } = found.value;
  return ok({ intent: { ...intent, target: name }, aim });
}

/** An intent stands from the moment that it is entered, until another, `manual` or `clear`. */
export function navigationAfter(
  game: Game,
  vessel: Vessel,
  { card, clear }: CardOrder,
): Result<Navigation | undefined> {
  if (card.intent === undefined) return ok(clear ? undefined : vessel.navigation);
  return card.intent === 'off' ? ok(undefined) : navigationFor(game, vessel, card.intent);
}

/** The name of the contact or the team's own vessel, if the team has been told that it is gone. */
export function goneTarget(game: Game, { team }: Vessel, target: unknown): string | undefined {
  if (typeof target !== 'string') return undefined;
  const own = findNamed(vesselsOf(game, team), target);
  if (own) return isGone(own) ? own.name : undefined;
  return destroyedContact(game, team, target);
}

/** An intent whose target dies before the move lapses at once, so that nothing steers by a wreck. */
export function lapseIntents(draft: GameDraft): void {
  const { game } = draft;
  for (const vessel of game.vessels) {
    const intent = vessel.navigation?.intent;
    const target = intent && 'target' in intent && !isGone(vessel) && goneTarget(game, vessel, intent.target);
    if (!target) continue;
    draft.change(vessel.name, { navigation: undefined });
    draft.notify(vessel, { what: 'intent-lapsed', target });
  }
}

/** Points each intent at its target's place on the new sheet. One whose target has left the sheet lapses. */
export function renewAims(draft: GameDraft): void {
  const { game } = draft;
  for (const vessel of game.vessels) {
    const intent = vessel.navigation?.intent;
    if (!intent || intent.type === 'silent' || typeof intent.target !== 'string' || !inPlay(vessel)) continue;
    const renewed = navigationFor(game, vessel, intent);
    draft.change(vessel.name, { navigation: renewed.ok ? renewed.value : undefined });
    if (!renewed.ok) draft.notify(vessel, { what: 'intent-lapsed', target: intent.target });
  }
}
