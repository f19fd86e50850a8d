import type { Game } from '../../model/game/game';
import type { Projection } from '../../model/room/public-room';
import { publicRoom, type Room } from './room';
import { publicTrayState } from './tray';
/** Teams that the computer plays are left out: they hand in no cards, and the room may not know of them. */
export const projectionOf = (game: Game, room: Room): Projection => ({
  ...publicRoom(room),
  game: game.name,
  teams: game.teams
    .filter(({ bot }) => !bot)
    .map(({ name, colour }) => ({ name, colour, cards: publicTrayState(game, room, name) })),
  ...(game.ending && { ending: game.ending }),
});
