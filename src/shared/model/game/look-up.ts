import { didYouMean, findNamed } from '../../base/core/names';
import { ok, refuse, type Result } from '../../base/core/result';
import { findVessel, vesselsOf } from '../vessels/fleet';
import type { Vessel } from '../vessels/vessel';
import type { Game, Team } from './game';

export function findTeam(game: Pick<Game, 'teams'>, name: string): Result<Team> {
  const team = findNamed(game.teams, name);
  if (team) return ok(team);
  const names = game.teams.map((known) => known.name);
  return refuse('no-such-team', `There is no team called ${name}.${didYouMean(name, names)}`);
}

/** With `team`, only that team's vessels exist. Without it, the refusal suggests from every real name. */
export function lookUpVessel(game: Game, name: string, team?: string): Result<Vessel> {
  const vessel = findVessel(game, name);
  if (vessel && (team === undefined || vessel.team === team)) return ok(vessel);
  const known = (team === undefined ? game.vessels : vesselsOf(game, team)).map((other) => other.name);
  const none = team === undefined ? 'There is no vessel' : `${team} has no vessel`;
  return refuse('no-such-vessel', `${none} called ${name}.${didYouMean(name, known)}`);
}
