import { sum } from '../../shared/base/core/lists';
import { figureText, LIMITS } from '../../shared/base/text/limits';
import type { Game } from '../../shared/model/game/game';
import type { TeamView } from '../../shared/model/team/team-view';
import { sheetLines } from '../../shared/view/sheet-lines';
import { viewFor } from '../../shared/view/view-for';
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

export function requireSheetsFit(game: Game, ...teams: readonly string[]): void {
  for (const team of teams) requireAtMost(LIMITS.sheetLines, sheetLines(game, team), `Lines on the sheets of ${team}`);
}

export function viewThatFits(game: Game, team: string): TeamView {
  requireSheetsFit(game, team);
  return viewFor(game, team);
}

/**
 * The server holds every station's view at once, so the teams have equal shares of the limit. Only teams of players are
 * counted, and only the team's own lines, since a refusal must tell it nothing that it does not know.
 */
export function requireStationFits(game: Game, team: string): void {
  const share = Math.floor(LIMITS.sheetLines / Math.max(1, game.teams.filter(({ bot }) => !bot).length));
  requireAtMost(share, sheetLines(game, team), `Lines on the station of ${team}`, 'Ask Control for your sheets.');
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
