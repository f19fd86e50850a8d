import type { Game } from '../../model/game/game';
import type { TrayState } from '../../model/room/public-room';
import { vesselsOf } from '../../model/vessels/fleet';
import type { Room } from './room';

/** A destroyed vessel's card is dropped, and the room must not see that happen. */
export const hasGivenCard = (game: Game, team: string): boolean =>
  [...vesselsOf(game, team), ...(game.beforeHarm ?? []).filter((vessel) => vessel.team === team)].some(
    ({ card }) => card,
  );

/**
 * Whether a team's cards are in, as the whole room may know it. One card is enough, and a team with nothing left to
 * order stays missing until it is marked, since either a count or an exception would tell others of its losses.
 */
export function publicTrayState(game: Game, room: Room, team: string): TrayState {
  if (room.queried.includes(team)) return 'queried';
  // A game that runs itself cannot tell the first of a pile of cards from the last, so it waits for the word.
  return room.handedIn.includes(team) || (!room.auto && hasGivenCard(game, team)) ? 'in' : 'missing';
}
