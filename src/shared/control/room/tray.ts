import type { Game } from '../../model/game/game';
import type { TrayState } from '../../model/room/public-room';
import { vesselsOf } from '../../model/vessels/fleet';
import type { Room } from './room';

/**
 * Whether a team's cards are in, as the whole room may know it. One card is enough, and a team with nothing left to
 * order stays missing until it is marked, since either a count or an exception would tell others of its losses.
 */
export function publicTrayState(game: Game, room: Room, team: string): TrayState {
  if (room.queried.includes(team)) return 'queried';
  // A destroyed vessel's card is dropped, and the room must not see that happen.
  const vessels = [...vesselsOf(game, team), ...(game.beforeHarm ?? []).filter((vessel) => vessel.team === team)];
  return room.handedIn.includes(team) || vessels.some(({ card }) => card) ? 'in' : 'missing';
}
