import { isCurrent, isLost } from '../engine/turn/tracks';
import type { Game } from '../model/game/game';
import { vesselsOf } from '../model/vessels/fleet';
import { inPlay } from '../model/vessels/vessel';

/** The size of a view that has not been made. Each vessel sights each contact, and each ship also lists the others. */
export function sheetLines(game: Game, team: string): number {
  const own = vesselsOf(game, team).filter(inPlay);
  const tracks = game.teams.find(({ name }) => name === team)?.tracks ?? [];
  const contacts = tracks.filter((track) => isCurrent(track, game.turn) || isLost(track, game));
  return own.length * (contacts.length + own.filter(({ kind }) => kind === 'ship').length);
}
