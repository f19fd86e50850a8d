import type { Game } from '../../model/game/game';
import { publicRoom, type PublicRoom, type Room } from './room';
import { publicTrayState, type TrayState } from './tray';

/** All that the projector is sent. */
export interface Projection extends PublicRoom {
  readonly game: string;
  readonly teams: readonly { readonly name: string; readonly colour: string; readonly cards: TrayState }[];
  readonly ending?: { readonly winner?: string };
}

/** Teams that the computer plays are left out: they hand in no cards, and the room may not know of them. */
export const projectionOf = (game: Game, room: Room): Projection => ({
  ...publicRoom(room),
  game: game.name,
  teams: game.teams
    .filter(({ bot }) => !bot)
    .map(({ name, colour }) => ({ name, colour, cards: publicTrayState(game, room, name) })),
  ...(game.ending && { ending: game.ending }),
});
