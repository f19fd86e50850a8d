import { sum } from '../../shared/base/core/lists';
import { figureText, LIMITS } from '../../shared/base/text/limits';
import { isCurrent, isLost } from '../../shared/engine/turn/tracks';
import type { Game } from '../../shared/model/game/game';
import { vesselsOf } from '../../shared/model/vessels/fleet';
import { inPlay } from '../../shared/model/vessels/vessel';
import { throwRefusal } from '../system/refusal-error';

// A few thousand vessels that all see one another are inside every limit on a scenario. Work that must hold more
// than 1 GB of such a game is refused before it begins.

export function requireAtMost(limit: number, count: number, what: string, advice = ''): void {
  if (count <= limit) return;
  throwRefusal(
    'too-large',
    `${what}: at most ${figureText(limit)}, and this has ${figureText(count)}. ${advice}`.trim(),
  );
}

/** Each of a team's vessels sights each contact, and each ship's sheet also lists the others. */
function sheetLines(game: Game, team: string): number {
  const own = vesselsOf(game, team).filter(inPlay);
  const tracks = game.teams.find(({ name }) => name === team)?.tracks ?? [];
  const contacts = tracks.filter((track) => isCurrent(track, game.turn) || isLost(track, game));
  return own.length * (contacts.length + own.filter(({ kind }) => kind === 'ship').length);
}

export function requireSheetsFit(game: Game, ...teams: readonly string[]): void {
  for (const team of teams) requireAtMost(LIMITS.sheetLines, sheetLines(game, team), `Lines on the sheets of ${team}`);
}

export const requireFewLines = (game: Game, teams: readonly string[], work: string, advice?: string): void =>
  requireAtMost(
    LIMITS.sheetLines,
    sum(teams, (team) => sheetLines(game, team)),
    `Lines of sheets, for ${work}`,
    advice,
  );

export const requirePdfFits = (game: Game, teams: readonly string[]): void =>
  requireFewLines(game, teams, 'one PDF', 'Make a file for each team.');

/** For work that holds the game several times over. */
export const requireFewContacts = ({ teams }: Game, work: string): void =>
  requireAtMost(
    LIMITS.contactsAtOnce,
    sum(teams, ({ tracks }) => tracks.length),
    `Contacts of all teams together, for ${work}`,
  );
