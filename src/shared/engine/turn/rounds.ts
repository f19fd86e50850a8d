import { tieBreak, type Dice } from '../../base/core/dice';

/**
 * Every team's first declaration, in an order that the dice give, then every team's second, and so on. Neither
 * declaring early nor declaring more gains a team anything, and its own stay in the order that it chose.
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
