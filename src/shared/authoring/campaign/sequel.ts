import { distinct } from '../../base/core/lists';
import { findNamed, freeName } from '../../base/core/names';
import { each, ok, present, refuse, type Result } from '../../base/core/result';
import { listed } from '../../base/text/words';
import { battlesOf } from '../../model/game/campaign';
import type { Game, Team } from '../../model/game/game';
import { findTeam } from '../../model/game/look-up';
import { pointsIn, pointsLeft, type Allowance, type BattleRecord } from '../../model/scenario/campaign';
import { contenders, type Scenario, type ScenarioTeam } from '../../model/scenario/scenario';
import { findDesign } from '../../model/vessels/design';
import { buildVessels } from '../../movement/vessels/build';
import { placesOf } from '../scenarios/placing';
import { withEachTeam } from '../scenarios/scenario-edits';
import { withSurvivors } from './places';
import { survivorsOf } from './survivors';

/** The team `from` of the earlier game plays `team` in the sequel, and takes that name. */
export interface TeamMatch {
  readonly team: string;
  readonly from: string;
}

export interface Sequel {
  readonly scenario: Scenario;
  readonly matches: readonly TeamMatch[];
  /** What Control should know before it starts the game, a sentence each. */
  readonly remarks: readonly string[];
}

export const matchesByName = (earlier: Game, { teams }: Scenario): TeamMatch[] =>
  contenders(teams).flatMap(({ name: team }) => {
    const from = findNamed(contenders(earlier.teams), team)?.name;
    return from === undefined ? [] : { team, from };
  });

function checkedMatches(earlier: Game, scenario: Scenario, given: readonly TeamMatch[]): Result<TeamMatch[]> {
  const names = (teams: readonly { name: string }[]) => listed(teams.map(({ name }) => name));
  if (given.length === 0) {
    const both = `${earlier.name} had ${names(earlier.teams)}, and ${scenario.name} has ${names(scenario.teams)}`;
    return refuse('no-such-team', `No team goes on to the next battle: ${both}. Match them by hand in the console.`);
  }
  const matches = each(given, (match): Result<TeamMatch> => {
    const [team, from] = [findNamed(scenario.teams, match.team), findTeam(earlier, match.from)];
    if (!team) return refuse('no-such-team', `${scenario.name} has no team called ${match.team}.`);
    return from.ok ? ok({ team: team.name, from: from.value.name }) : from;
  });
  if (!matches.ok) return matches;
  const twice = (['team', 'from'] as const)
    .map((end) => matches.value.map((match) => match[end]))
    .flatMap((ends) => ends.filter((name, index) => ends.indexOf(name) < index));
  return twice.length > 0 ? refuse('bad-value', `${listed(distinct(twice))} can be matched only once.`) : matches;
}

/** The record follows each crew to its new name. One that sits this battle out gives way if its name is wanted. */
function withTeamsRenamed(earlier: Game, matches: readonly TeamMatch[], { teams }: Scenario): BattleRecord[] {
  const taken = [...teams, ...earlier.teams];
  const renamed = <T extends { team: string }>(entry: T): T => {
    const isBack = !findNamed(earlier.teams, entry.team) && !matches.some(({ team }) => team === entry.team);
    const isWanted = findNamed(teams, entry.team) && !isBack;
    const team = matches.find(({ from }) => from === entry.team)?.team;
    return { ...entry, team: team ?? (isWanted ? freeName(entry.team, taken) : entry.team) };
  };
  return battlesOf(earlier).map((battle) => ({
    ...battle,
    teams: battle.teams.map(renamed),
    ships: battle.ships.map(renamed),
  }));
}

/** The team's ships as they arrive, but for those in `except` and the reserves, which it cannot see. */
function arrivals(scenario: Scenario, team: ScenarioTeam, except: readonly string[]): Allowance['ships'] {
  return placesOf(scenario, team)
    .filter(({ name, reserve }) => !reserve && !except.includes(name))
    .map((place) => {
      const [{ name, parts }, ...load] = buildVessels(place, team.name, scenario);
      return { name, parts, aboard: load.map(({ design }) => present(findDesign(scenario.designs, design), design)) };
    });
}

/** Makes any scenario the next battle of an ended game. */
export function sequelOf(
  earlier: Game,
  written: Scenario,
  given: readonly TeamMatch[] = matchesByName(earlier, written),
): Result<Sequel> {
  if (!earlier.ending) return refuse('not-possible', `${earlier.name} has not ended, so it can have no sequel yet.`);
  const checked = checkedMatches(earlier, written, given);
  if (!checked.ok) return checked;
  const matches = checked.value;
  const before = ({ name }: ScenarioTeam): Team | undefined =>
    findNamed(earlier.teams, matches.find(({ team }) => team === name)?.from ?? '');
  const crews = written.teams.filter((team) => !team.bot && before(team));
  const fleets = new Map(crews.map((team) => [team.name, survivorsOf(earlier, before(team)?.name ?? '')]));
  const placed = withSurvivors(written, fleets);
  if (!placed.ok) return placed;

  const battles = withTeamsRenamed(earlier, matches, written);
  const latest = battles.slice(-1);
  const remarks: string[] = [];
  const scenario = withEachTeam(placed.value, (team) => {
    const { name, bot, neutral } = team;
    if (neutral) return {};
    const [kept, fleet] = [before(team)?.allowance, fleets.get(name)];
    const losses = latest.flatMap(({ ships }) => ships.filter((ship) => ship.team === name && ship.lost));
    const vacant = fleet ? placesOf(placed.value, team).slice(fleet.length) : [];
    const given = vacant.slice(0, losses.length).map((place) => place.name);
    if (given.length > 0) remarks.push(`${name} gets ${listed(given)} for what it lost, in place of this refit.`);
    if (!bot && !fleet) remarks.push(`${name} was not in ${earlier.name}, and starts as written.`);
    const granted = bot !== undefined || given.length > 0 ? 0 : (written.refit ?? 0);
    const points = Math.max(0, (kept ? pointsLeft(kept) : 0) + pointsIn(latest, name)) + granted;
    return { allowance: { points, ships: bot ? [] : arrivals(placed.value, team, given) } };
  });
  for (const { name } of contenders(earlier.teams).filter(({ bot }) => !bot)) {
    const team = findNamed(written.teams, matches.find(({ from }) => from === name)?.team ?? '');
    if (!team) remarks.push(`${name} is not in ${written.name}, so its ships and unspent points are left behind.`);
    else if (team.bot) remarks.push(`A captain plays ${team.name}, which therefore starts as written.`);
  }
  const taken = crews.filter((team) => before(team)?.bot && !team.neutral).map(({ name }) => name);
  if (taken.length > 0) {
    remarks.push(`Players must now take ${listed(taken)}, which captains played in ${earlier.name}.`);
  }
  return ok({ scenario: { ...scenario, battles }, matches, remarks });
}
