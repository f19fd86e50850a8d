import { findNamed } from '../../base/core/names';
import type { OrderContext } from '../../formats/orders/context';
import type { Game } from '../../model/game/game';
import { vesselsOf } from '../../model/vessels/fleet';

/** Control's context, or with `team` one in which only that team's vessels exist. */
export function gameContext(game: Game, team?: string): OrderContext {
  return {
    turn: game.turn,
    landmarks: game.landmarks,
    vessels: team === undefined ? game.vessels : vesselsOf(game, findNamed(game.teams, team)?.name ?? team),
    contactsOf: (name) => findNamed(game.teams, name)?.tracks.map((track) => track.name) ?? [],
  };
}
