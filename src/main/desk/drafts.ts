import { draftsFrom, turnsToRecall, type DraftLine } from '../../shared/bots/drafts';
import { inRounds } from '../../shared/bots/rounds';
import type { Team } from '../../shared/game/game';
import { findNamed } from '../../shared/names';
import { diceFor } from '../../shared/turn/dice';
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
  const drafts = teams.map(({ name, bot }) => {
    const views = games.filter((game) => findNamed(game.teams, name)).map((game) => viewFor(game, name));
    const lines = draftsFrom(views, bot);
    const of = (wanted: DraftLine['type']) => lines.filter(({ type }) => type === wanted);
    return { team: name, cards: of('card'), shouts: of('declaration') };
  });
  return [...drafts.flatMap(({ cards }) => cards), ...inRounds(drafts, diceFor(now.seed, now.turn))];
}
