import { sha256 } from '@noble/hashes/sha2.js';

/** Rolls 1 to `sides`. The keys name the roll's purpose and who is involved, and the same keys give the same roll. */
export type Dice = (sides: number, ...keys: readonly (string | number)[]) => number;

const encoder = new TextEncoder();
const scratch = new Uint8Array(1024);

/** The buffer is reused, because allocating one for each roll would cost more than the hash. */
function bytesOf(text: string): Uint8Array {
  const { read, written } = encoder.encodeInto(text, scratch);
  return read === text.length ? scratch.subarray(0, written) : encoder.encode(text);
}

/** Each roll is a hash of its keys, so no roll depends on any other (rules, section 8). */
export function diceFor(seed: string, turn: number): Dice {
  return (sides, ...keys) => {
    const digest = sha256(bytesOf(JSON.stringify([seed, turn, ...keys])));
    // With 48 bits the bias is negligible, and the value still fits a double.
    let value = 0;
    for (let index = 0; index < 6; index++) value = value * 256 + (digest[index] ?? 0);
    return (value % sides) + 1;
  };
}

export const tieBreak = (dice: Dice, ...keys: readonly (string | number)[]): number => dice(2 ** 40, 'tie', ...keys);
