import type { Game } from '../../model/game/game';
import { findNamed } from '../../base/core/names';
import { vesselsOf } from '../../model/vessels/fleet';
import type { VesselState } from '../../model/vessels/vessel';
import type { TeamView } from '../../model/team/team-view';

/** The names that exist for whoever gives the orders. */
export interface OrderContext {
  readonly turn: number;
  readonly vessels: readonly VesselState[];
  readonly landmarks?: readonly { readonly name: string }[];
  /** The names that a team has been told. */
  contactsOf(team: string): readonly string[];
}

/** Control's context, or with `team` one in which only that team's vessels exist. */
export function gameContext(game: Game, team?: string): OrderContext {
  return {
    turn: game.turn,
    landmarks: game.landmarks,
    vessels: team === undefined ? game.vessels : vesselsOf(game, findNamed(game.teams, team)?.name ?? team),
    contactsOf: (name) => findNamed(game.teams, name)?.tracks.map((track) => track.name) ?? [],
  };
}

export function viewContext(view: TeamView): OrderContext {
  return {
    turn: view.turn,
    landmarks: view.landmarks,
    vessels: view.vessels,
    contactsOf: () => [...view.contacts, ...view.lost].map(({ name }) => name),
  };
}
