import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { EnteredPosts } from './forum';

export const digest = (...parts: readonly (string | number)[]): string =>
  bytesToHex(sha256(utf8ToBytes(JSON.stringify(parts)))).slice(0, 16);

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
