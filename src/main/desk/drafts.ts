import { draftsFrom, turnsToRecall, type DraftLine } from '../../shared/bots/drafts';
import type { Team } from '../../shared/game/game';
import { findNamed } from '../../shared/names';
import { diceFor } from '../../shared/turn/dice';
import { inRounds } from '../../shared/turn/rounds';
import { viewFor } from '../../shared/view/view-for';
import { orRefuse } from '../refusal-error';
import type { GameFile } from '../store/game-file';

/**
 * What these teams' captains would do now: their cards, then their declarations.
 * Captains keep no state, so undo and amend need not know of them.
 */
export function draftsFor(file: GameFile, teams: readonly Team[]): DraftLine[] {
  const now = file.game();
  if (teams.length === 0 || now.ending) return [];
  const games = [...turnsToRecall(now.turn).map((turn) => orRefuse(file.gameAt(turn))), now];
  const drafts = teams.flatMap(({ name: team, bot }) => {
    const views = games.filter((game) => findNamed(game.teams, team)).map((game) => viewFor(game, team));
    return draftsFrom(views, bot).map((line) => ({ team, line }));
  });
  const cards = drafts.filter(({ line }) => line.type === 'card');
  const declarations = drafts.filter(({ line }) => line.type === 'declaration');
  return [...cards, ...inRounds(declarations, diceFor(now.seed, now.turn))].map(({ line }) => line);
}
