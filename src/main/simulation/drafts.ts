import { draftsFrom, turnsToRecall, type DraftLine } from '../../shared/bots/drafts';
import type { Team } from '../../shared/game/game';
import { findNamed } from '../../shared/names';
import { viewFor } from '../../shared/view/view-for';
import { orRefuse } from '../refusal-error';
import type { GameFile } from '../store/game-file';

export interface TeamDrafts {
  readonly team: string;
  readonly lines: readonly DraftLine[];
}

/** What each of these teams' captains would do now. They keep no state, so undo and amend need not know of them. */
export function draftsFor(file: GameFile, teams: readonly Team[]): TeamDrafts[] {
  const now = file.game();
  if (teams.length === 0 || now.ending) return [];
  const games = [...turnsToRecall(now.turn).map((turn) => orRefuse(file.gameAt(turn))), now];
  return teams.map(({ name, bot }) => {
    const views = games.filter((game) => findNamed(game.teams, name)).map((game) => viewFor(game, name));
    return { team: name, lines: draftsFrom(views, bot) };
  });
}
