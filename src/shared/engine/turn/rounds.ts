import { tieBreak, type Dice } from '../../base/core/dice';

/**
 * Each team's first declaration goes in an order set by dice, then each team's second, and so on.
 * Declaring early or often therefore gains a team nothing.
 */
export function inRounds<T extends { readonly team: string }>(declarations: readonly T[], dice: Dice): T[] {
  const made = new Map<string, number>();
  return declarations
    .map((declaration) => {
      const round = made.get(declaration.team) ?? 0;
      made.set(declaration.team, round + 1);
      return { declaration, round, roll: tieBreak(dice, 'declaration', declaration.team, round) };
    })
    .sort((a, b) => a.round - b.round || b.roll - a.roll)
    .map(({ declaration }) => declaration);
}
