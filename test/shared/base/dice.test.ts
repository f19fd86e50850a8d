import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { diceFor } from '../../../src/shared/base/core/dice';

test('a roll is the SHA-256 of its keys, however long they are, so that old games amend to the same dice', () => {
  for (const key of ['Valiant', 'Ωμέγα'.repeat(200)]) {
    const digest = createHash('sha256')
      .update(JSON.stringify(['seed', 3, 'detection', key]))
      .digest();
    expect(diceFor('seed', 3)(100, 'detection', key)).toBe((digest.readUIntBE(0, 6) % 100) + 1);
  }
});

test('dice are fair, and depend on the seed, the turn and every key', () => {
  const counts = [0, 0, 0, 0, 0, 0];
  for (let key = 0; key < 6000; key++) {
    const face = diceFor('fair', 1)(6, 'test', key) - 1;
    counts[face] = (counts[face] ?? 0) + 1;
  }
  for (const count of counts) expect(Math.abs(count - 1000)).toBeLessThan(100);
  const sides = 2 ** 30;
  const rolls = [
    diceFor('a', 1)(sides, 'x', 'y'),
    diceFor('b', 1)(sides, 'x', 'y'),
    diceFor('a', 2)(sides, 'x', 'y'),
    diceFor('a', 1)(sides, 'xy', ''),
  ];
  expect(new Set(rolls).size).toBe(4);
  expect(diceFor('a', 1)(sides, 'x', 'y')).toBe(rolls[0]);
});
