import { didYouMean, findNamed } from '../../shared/base/core/names';
import { ok, refuse, type Result } from '../../shared/base/core/result';
import { listed } from '../../shared/base/text/words';
import type { Game } from '../../shared/model/game/game';
import type { TeamView } from '../../shared/model/team/team-view';
import { findVessel } from '../../shared/model/vessels/fleet';
import type { PrintScope } from '../../shared/team/sheet/printing';
import { viewFor } from '../../shared/view/view-for';
import type { GameFile } from '../store/game-file';

/** The open turn as it stands, or an earlier one as it opened. */
export const gameOn = (file: GameFile, turn?: number): Result<Game> =>
  turn === undefined || turn === file.game().turn ? ok(file.game()) : file.gameAt(turn);

/** The views of the chosen teams. With a ship, only its team's. */
export function chosenViews(game: Game, { teams, ship }: PrintScope): Result<TeamView[]> {
  const known = game.teams.map(({ name }) => name);
  const unknown = teams?.find((name) => !findNamed(game.teams, name));
  if (unknown !== undefined) {
    const hint = didYouMean(unknown, known) || ` The teams are ${listed(known)}.`;
    return refuse('no-such-team', `There is no team called ${unknown}.${hint}`);
  }
  const views = (teams ?? known).map((team) => viewFor(game, team));
  if (ship === undefined) return ok(views);
  const name = findVessel(game, ship)?.name ?? ship;
  const view = views.find(({ sheets }) => sheets.includes(name));
  const heads = views.flatMap(({ sheets }) => sheets);
  return view ? ok([view]) : refuse('no-such-ship', `No sheet is headed ${ship}.${didYouMean(ship, heads)}`);
}
