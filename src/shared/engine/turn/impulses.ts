import { fromTo } from '../../base/core/lists';
import type { HouseRules } from '../../model/rules/rules';

export const USUAL_IMPULSES = 32;

type EveryoneMoves = HouseRules['everyoneMoves'];

/** Counts the equal steps of a move that are made by the end of an impulse (table rules, section 1). */
export function stepsMade(steps: number, impulse: number, impulses: number, everyoneMoves: EveryoneMoves): number {
  if (everyoneMoves === 'first') return steps - stepsMade(steps, impulses - impulse, impulses, 'last');
  // Step j falls on impulse max(1, floor(j × N ÷ S)), so it is made once j × N < (impulse + 1) × S.
  return impulse === 0 ? 0 : Math.min(steps, Math.ceil(((impulse + 1) * steps) / impulses) - 1);
}

export function impulseChart(impulses: number, everyoneMoves: EveryoneMoves): { speed: number; movesOn: number[] }[] {
  const numbers = fromTo(1, impulses);
  return numbers.map((speed) => {
    const made = (impulse: number): number => stepsMade(speed, impulse, impulses, everyoneMoves);
    return { speed, movesOn: numbers.filter((impulse) => made(impulse) > made(impulse - 1)) };
  });
}
