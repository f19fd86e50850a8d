import { sum, tally } from '../../base/core/lists';
import { present } from '../../base/core/result';
import { counted } from '../../base/text/words';
import type { Captain } from '../../model/scenario/scenario';
import { designFigures, type DesignSet } from '../../model/vessels/design';
import type { LossCause } from '../simulation/balance';
import type { PlayBatches } from '../simulation/simulate';
import { playMatches, ROUND, shareIn, type Duel, type Entrant } from './duel';
import type { ArenaShips } from './field';

export const DEFAULT_GAMES = 8 * ROUND;
export const MAX_PAIR_GAMES = 1200;

/** A raider has nowhere to reach here, and a picket nothing to guard. */
export const DUELLISTS: readonly Captain[] = ['hunter', 'skirmisher', 'lurker'];

/** How one ship did against another. */
export interface PairResult {
  readonly rival: string;
  readonly share: number;
  readonly duels: readonly Duel[];
}

export interface Standing extends Entrant {
  readonly cost: number;
  readonly share: number;
  readonly meetings: readonly PairResult[];
}

export interface ArenaOptions {
  /** For each pair. */
  readonly games: number;
  readonly seed: string;
}

export const meetingOf = ({ ship }: Entrant, duels: readonly Duel[]): PairResult => ({
  rival: ship.name,
  share: shareIn(duels),
  duels,
});

export const standingOf = (entrant: Entrant, meetings: readonly PairResult[], terms: DesignSet): Standing => ({
  ...entrant,
  cost: designFigures(entrant.ship, terms).cost,
  share: sum(meetings, ({ share }) => share) / meetings.length,
  meetings,
});

const RIVALS_IN_TRIAL = 6;
const TRIAL_GAMES = 2 * ROUND;

/** A ship with no captain of its own tries each. The games have their own seeds, so no luck is counted twice. */
async function appointCaptains({ designSet, ships }: ArenaShips, seed: string, play: PlayBatches): Promise<Entrant[]> {
  const trials = ships.flatMap(({ ship, captain: own }) =>
    (own ? [] : DUELLISTS).flatMap((captain) =>
      ships
        .filter((rival) => rival.ship !== ship)
        .slice(-RIVALS_IN_TRIAL)
        .map((rival) => ({
          pair: [
            { ship, captain },
            { ship: rival.ship, captain: rival.captain ?? 'hunter' },
          ] as const,
          games: TRIAL_GAMES,
          seed: `${seed}/trial/${rival.ship.name}`,
        })),
    ),
  );
  const played = await playMatches(designSet, trials, play);
  return ships.map(({ ship, captain: own }) => {
    const shareUnder = (captain: Captain) =>
      shareIn(
        trials.flatMap(({ pair: [tried] }, at) =>
          tried.ship === ship && tried.captain === captain ? (played[at] ?? []) : [],
        ),
      );
    return {
      ship,
      captain: own ?? DUELLISTS.reduce((best, next) => (shareUnder(next) > shareUnder(best) ? next : best)),
    };
  });
}

/** How many games `playTable` plays in all. */
export function gamesInTable({ ships }: ArenaShips, games: number): number {
  const { length } = ships;
  const trials =
    ships.filter(({ captain }) => !captain).length * DUELLISTS.length * Math.min(RIVALS_IN_TRIAL, length - 1);
  return trials * TRIAL_GAMES + (games * length * (length - 1)) / 2;
}

/** Plays every ship against every other, each under the captain that suits it. The best comes first. */
export async function playTable(
  field: ArenaShips,
  { games, seed }: ArenaOptions,
  play: PlayBatches,
): Promise<Standing[]> {
  const entrants = await appointCaptains(field, seed, play);
  const matches = entrants.flatMap((one, index) =>
    entrants
      .slice(index + 1)
      .map((other) => ({ pair: [one, other] as const, games, seed: `${seed}/${one.ship.name}/${other.ship.name}` })),
  );
  const played = await playMatches(field.designSet, matches, play);
  const meetingsOf = (entrant: Entrant) =>
    matches.flatMap(({ pair: [one, other] }, at) => {
      const duels = played[at] ?? [];
      if (entrant === one) return meetingOf(other, duels);
      return entrant === other
        ? meetingOf(
            one,
            duels.map((duel) => ({ ...duel, score: 1 - duel.score })),
          )
        : [];
    });
  return entrants
    .map((entrant) => standingOf(entrant, meetingsOf(entrant), field.designSet))
    .sort((a, b) => b.share - a.share);
}

const FATES: Partial<Record<LossCause, string>> = {
  laser: 'to lasers',
  blast: 'to torpedoes',
  'life-support': 'for want of power',
  'left-table': 'off the table',
  collision: 'in collisions',
};

/** The rivals that have the better of a ship, the worst first. `typical` is a loss of middling length and the commonest kind. */
export function defeatsOf({ meetings }: Standing): { rival: string; why: string; typical: Duel }[] {
  const beaten = meetings.filter(({ share }) => share < 0.5).sort((a, b) => a.share - b.share);
  return beaten.map(({ rival, duels }) => {
    const lost = duels.filter(({ score }) => score === 0).sort((a, b) => a.result.turns - b.result.turns);
    const fateOf = ({ result }: Duel) => FATES[result.shipsLost[0]?.cause ?? 'overrule'] ?? 'otherwise';
    const fates = tally(lost.map(fateOf), String).sort((a, b) => b.count - a.count);
    const usual = lost.filter((duel) => fateOf(duel) === fates[0]?.item);
    const typical = present(usual[Math.floor(usual.length / 2)], 'lost game');
    const how = fates.map(({ item, count }) => `${count} ${item}`).join(', ');
    const why = `Lost ${lost.length} of ${counted(duels.length, 'game')} (${how}), typically on turn ${typical.result.turns}.`;
    return { rival, why, typical };
  });
}
