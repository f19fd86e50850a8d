import { digest } from '../orders/digest';
import type { EnteredPosts, PostRecord } from './forum';

/** Gives each line of one paste a mark that it has again in a later paste. Equal lines are numbered. */
export function marker(): (...parts: readonly string[]) => string {
  const seen = new Map<string, number>();
  return (...parts) => {
    const same = digest(...parts);
    const count = seen.get(same) ?? 0;
    seen.set(same, count + 1);
    return digest(same, count);
  };
}

/** The turn in which each marked line was dealt with. `stands` tells whether a step is still in the history. */
export function enteredMarks(batches: readonly EnteredPosts[], stands: (step: number) => boolean): Map<string, number> {
  const entered = new Map<string, number>();
  for (const { turn, step, marks } of batches) {
    const standing = step === undefined || stands(step);
    for (const mark of marks) {
      if (standing) entered.set(mark, turn);
      else if (entered.get(mark) === turn) entered.delete(mark);
    }
  }
  return entered;
}

export interface DatedRecord extends PostRecord {
  readonly turn: number;
}

/** The latest record of each post, in the order in which the posts were first entered. */
export function enteredPosts(batches: readonly EnteredPosts[], stands: (step: number) => boolean): DatedRecord[] {
  const standing = batches.filter(({ step }) => step === undefined || stands(step));
  const records = standing.flatMap(({ turn, posts = [] }) => posts.map((post) => ({ ...post, turn })));
  return [...new Map(records.map((record) => [record.key, record])).values()];
}
