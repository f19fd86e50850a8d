import { expect, test } from 'vitest';
import { playEvening } from './model/evening';

const STEPS = 500;

const TROUBLE = [
  'conflict at a console',
  'conflict at a station',
  'conflict with Control',
  'put back',
  'notice',
  'answer',
  'amend',
  'restart',
];

test('through bad links and restarts, all typing is in the game, was replaced knowingly, or is shown as refused', async () => {
  const met = new Set<string>();
  for (const seed of ['first', 'second', 'third']) {
    const evening = await playEvening(seed, STEPS);
    expect(evening.faults).toEqual([]);
    for (const kind of evening.met.keys()) met.add(kind);
  }
  expect([...met]).toEqual(expect.arrayContaining(TROUBLE));
});

test.each([
  ['writes-say-nothing', /^\d+, typed by .* is lost/],
  ['undo-leaves-the-room', /station .* is lost|is in, with no card/],
  ['repeats-act-again', /happened \d+ times/],
] as const)('the model finds a fault when %s', async (sabotage, fault) => {
  expect((await playEvening('first', STEPS, sabotage)).faults).toContainEqual(expect.stringMatching(fault));
});
