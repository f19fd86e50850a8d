import { sum, tally } from '../../base/core/lists';
import { findNamed } from '../../base/core/names';
import { present } from '../../base/core/result';
import { distance } from '../../base/space/vector';
import { harmDone, type EventOf, type Strike } from '../../model/game/events';
import type { Game } from '../../model/game/game';
import { laserReach } from '../../model/rules/rules';
import { contenders, sidesOf, type Scenario } from '../../model/scenario/scenario';
import { isFoe } from '../../model/team/team-view';
import { findVessel } from '../../model/vessels/fleet';
import { inPlay, type Vessel } from '../../model/vessels/vessel';
import type { Battle } from './battle';

export type LossCause = EventOf<'loss'>['cause'];

export interface BattleResult {
  readonly seed: string;
  readonly winner?: string;
  readonly scores?: Battle['scores'];
  /** This is the last turn in which anything was done. */
  readonly turns: number;
  readonly firstContact?: number;
  /** The turn of the first laser shot or detonation. */
  readonly firstShot?: number;
  /** A torpedo damaged a ship. */
  readonly blasted: boolean;
  /** A ship came within laser reach of an enemy ship whose team had never seen it. */
  readonly unseenInReach: boolean;
  readonly shipsLost: readonly { readonly side: string; readonly cause: LossCause }[];
}

export interface Share {
  readonly games: number;
  readonly share: number;
  /** This is the 95% confidence interval, by Wilson's method. */
  readonly interval: readonly [low: number, high: number];
}

export interface Spread {
  readonly median?: number;
  readonly counts: readonly { readonly turn: number; readonly games: number }[];
}

export interface Balance {
  readonly scenario: string;
  readonly seed: string;
  readonly games: number;
  readonly wins: readonly (Share & { readonly side: string })[];
  readonly draws: Share;
  /** Only in a scored scenario. Crews that tie for first place share it. */
  readonly crews?: readonly { readonly team: string; readonly meanScore: number; readonly firstPlaces: number }[];
  readonly length: Spread;
  readonly firstContact: Spread & { readonly never: number };
  readonly losses: readonly { readonly side: string; readonly cause: LossCause; readonly shipsPerGame: number }[];
  readonly outcomes: readonly BattleResult[];
}

export const MAX_GAMES = 100_000;

/** Each game has its own seed, so the report does not depend on how the games are shared among cores. */
export const gameSeed = (seed: string, index: number): string => `${seed}/${index + 1}`;

function hasUnseenInReach({ teams, vessels, rules }: Game): boolean {
  const teamOf = ({ team }: Vessel) => present(findNamed(teams, team), 'team');
  const ships = vessels.filter((vessel) => vessel.kind === 'ship' && inPlay(vessel) && !teamOf(vessel).neutral);
  const isHidden = (ship: Vessel, from: Vessel) =>
    distance(ship.position, from.position) <= laserReach(rules) &&
    teamOf(ship).side !== teamOf(from).side &&
    !teamOf(from).tracks.some(({ vessel, seen }) => vessel === ship.name && seen > 0);
  return ships.some((ship) => ships.some((from) => isHidden(ship, from)));
}

export function battleResultOf({ record, winner, scores }: Battle, seed: string): BattleResult {
  const last = present(record.at(-1), 'turn');
  const sideOf = new Map(last.opened.teams.map(({ name, side }) => [name, side]));
  const events = record.flatMap((turn) => turn.events);
  const losses = events.filter((event) => event.type === 'loss');
  const shipsLost = losses.flatMap(({ vessel: name, cause }) => {
    const vessel = findVessel(last.opened, name);
    return vessel?.kind === 'ship' ? { side: present(sideOf.get(vessel.team), 'side'), cause } : [];
  });
  const contact = record.find(({ opened }) =>
    opened.teams.some(({ tracks }) => tracks.some((t) => isFoe(t) && t.seen > 0)),
  );
  const fought = last.events.some(({ type }) => type !== 'end');
  const harmsShip = (strike: Strike) =>
    findVessel(last.opened, strike.vessel)?.kind === 'ship' && (strike.destroyed || harmDone(strike).length > 0);
  return {
    seed,
    winner,
    ...(scores && { scores }),
    turns: last.opened.turn - (fought ? 0 : 1),
    firstContact: contact?.opened.turn,
    shipsLost,
    firstShot: events.find(({ type }) => type === 'shot' || type === 'blast')?.turn,
    blasted: events.some((event) => event.type === 'blast' && event.strikes.some(harmsShip)),
    unseenInReach: record.some(({ opened }) => hasUnseenInReach(opened)),
  };
}

function shareOf(games: number, total: number): Share {
  const share = games / total;
  const weight = 1.96 ** 2 / total;
  const middle = (share + weight / 2) / (1 + weight);
  const reach = Math.sqrt(weight * (share * (1 - share) + weight / 4)) / (1 + weight);
  return { games, share, interval: [Math.max(0, middle - reach), Math.min(1, middle + reach)] };
}

function spreadOf(turns: readonly number[]): Spread {
  const sorted = turns.toSorted((a, b) => a - b);
  const counts = tally(sorted, String).map(({ item, count }) => ({ turn: item, games: count }));
  return { median: sorted[Math.floor((sorted.length - 1) / 2)], counts };
}

function crewsIn(scenario: Scenario, outcomes: readonly BattleResult[]): Balance['crews'] {
  const mean = (amount: (scores: NonNullable<Battle['scores']>) => number | undefined) =>
    sum(outcomes, ({ scores = [] }) => amount(scores)) / outcomes.length;
  return contenders(scenario.teams).map(({ name }) => ({
    team: name,
    meanScore: mean((scores) => scores.find(({ team }) => team === name)?.points),
    firstPlaces: mean((scores) => {
      const firsts = scores.filter(({ points }) => points === scores[0]?.points);
      return firsts.some(({ team }) => team === name) ? 1 / firsts.length : 0;
    }),
  }));
}

export function balanceOf(scenario: Scenario, seed: string, outcomes: readonly BattleResult[]): Balance {
  const games = outcomes.length;
  const sides = sidesOf(scenario.teams);
  const won = (side?: string): Share => shareOf(outcomes.filter(({ winner }) => winner === side).length, games);
  const contacts = outcomes.flatMap(({ firstContact }) => firstContact ?? []);
  const losses = sides.flatMap((side) => {
    const causes = outcomes.flatMap(({ shipsLost }) =>
      shipsLost.flatMap((loss) => (loss.side === side ? loss.cause : [])),
    );
    return tally(causes.sort(), String).map(({ item, count }) => ({ side, cause: item, shipsPerGame: count / games }));
  });
  return {
    scenario: scenario.name,
    seed,
    games,
    wins: sidesOf(contenders(scenario.teams)).map((side) => ({ side, ...won(side) })),
    draws: won(undefined),
    ...(outcomes[0]?.scores && { crews: crewsIn(scenario, outcomes) }),
    length: spreadOf(outcomes.map(({ turns }) => turns)),
    firstContact: { ...spreadOf(contacts), never: games - contacts.length },
    losses,
    outcomes,
  };
}
