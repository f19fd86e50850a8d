import { didYouMean, findNamed } from '../../shared/base/core/names';
import { ok, refuse, type Result } from '../../shared/base/core/result';
import { listed } from '../../shared/base/text/words';
import type { Game } from '../../shared/model/game/game';
import type { TeamView } from '../../shared/model/team/team-view';
import { findVessel } from '../../shared/model/vessels/fleet';
import type { PrintScope } from '../../shared/team/sheet/printing';
import { viewFor } from '../../shared/view/view-for';

/** Naming a ship narrows the choice to its team. */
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
