import { lazily } from '../../shared/base/core/lists';
import { didYouMean, findNamed } from '../../shared/base/core/names';
import { present } from '../../shared/base/core/result';
import { listed } from '../../shared/base/text/words';
import { sheetHeads } from '../../shared/engine/turn/tracks';
import type { Game, Team } from '../../shared/model/game/game';
import type { TeamView } from '../../shared/model/team/team-view';
import { findVessel, vesselsOf } from '../../shared/model/vessels/fleet';
import type { PrintScope } from '../../shared/team/sheet/printing';
import { needsPaper } from '../../shared/team/sheet/sheets-of';
import { debriefOf } from '../../shared/view/debrief';
import { viewFor } from '../../shared/view/view-for';
import { throwRefusal } from '../system/refusal-error';

/** Naming a ship narrows the choice to its team. */
export function chosenTeams(game: Game, { teams, ship }: PrintScope): string[] {
  const known = game.teams.map(({ name }) => name);
  function unknown(name: string): never {
    const hint = didYouMean(name, known) || ` The teams are ${listed(known)}.`;
    throwRefusal('no-such-team', `There is no team called ${name}.${hint}`);
  }
  const chosen = teams?.map((name) => findNamed(game.teams, name) ?? unknown(name)) ?? game.teams;
  if (ship === undefined) return chosen.map(({ name }) => name);
  const name = findVessel(game, ship)?.name ?? ship;
  const headsOf = (team: Team) => sheetHeads(game, team).map((head) => head.name);
  const team = chosen.find((each) => headsOf(each).includes(name));
  if (team) return [team.name];
  throwRefusal('not-found', `No sheet is headed ${ship}.${didYouMean(ship, chosen.flatMap(headsOf))}`);
}

export function wantsPaper(game: Game, team: string): boolean {
  const { news } = present(findNamed(game.teams, team), `team ${team}`);
  return needsPaper({ vessels: vesselsOf(game, team), news, debrief: game.ending && debriefOf(game) });
}

/** Each view is made as it is reached. */
export const viewsOf = (game: Game, teams: readonly string[]): Iterable<TeamView> =>
  lazily(teams, (team) => [viewFor(game, team)]);
