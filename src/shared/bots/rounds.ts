import { tieBreak, type Dice } from '../turn/dice';

/** One declaration from each team in turn, in an order set by dice, so that no team has all its shots in first. */
export function inRounds<T>(teams: readonly { team: string; shouts: readonly T[] }[], dice: Dice, volley = 0): T[] {
  const lists = teams
    .filter(({ shouts }) => shouts.length > 0)
    .map(({ team, shouts }) => ({ shouts, rank: tieBreak(dice, 'shout', team, volley) }))
    .sort((a, b) => a.rank - b.rank);
  const longest = Math.max(0, ...lists.map(({ shouts }) => shouts.length));
  return Array.from({ length: longest }, (_, round) =>
    lists.flatMap(({ shouts }) => shouts.slice(round, round + 1)),
  ).flat();
}
