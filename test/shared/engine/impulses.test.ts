import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Vec } from '../../../src/shared/base/space/vector';
import { apply } from '../../../src/shared/engine/apply';
import { impulseChart, stepsMade } from '../../../src/shared/engine/turn/impulses';
import type { HouseRules } from '../../../src/shared/model/rules/rules';
import { viewFor } from '../../../src/shared/view/view-for';
import { gameFrom, must, play } from '../../support/games';

const movesOn = (impulses: number, mirror: HouseRules['everyoneMoves']) =>
  impulseChart(impulses, mirror).map((row) => row.movesOn);

test('the chart for four impulses, and its mirror', () => {
  expect(movesOn(4, 'last')).toEqual([[4], [2, 4], [1, 2, 4], [1, 2, 3, 4]]);
  expect(movesOn(4, 'first')).toEqual([[1], [1, 3], [1, 3, 4], [1, 2, 3, 4]]);
});

test('step j falls on impulse max(1, floor(j × N ÷ S)), also for a move longer than N', () => {
  for (const impulses of [1, 5, 32]) {
    for (let steps = 1; steps <= 70; steps++) {
      const due = Array.from({ length: steps }, (_, j) => Math.max(1, Math.floor(((j + 1) * impulses) / steps)));
      for (let impulse = 0; impulse <= impulses; impulse++) {
        expect(stepsMade(steps, impulse, impulses, 'last')).toBe(due.filter((on) => on <= impulse).length);
      }
    }
  }
});

/** A mine whose team holds everything, and a ship that flies past it. */
function flyBy(at: Vec, vector: Vec, impulses: HouseRules['impulses']) {
  const game = gameFrom({
    name: 'Fly-by',
    rules: { impulses, sensors: { size: { ship: 5000 } } },
    designs: {
      Eye: { parts: ['drone core', 'scanner', 'solar collector'] },
      Boat: { parts: ['command module', 'engine', 'reactor'] },
    },
    teams: [
      {
        name: 'Blue',
        vessels: [
          { name: 'Mine', design: 'torpedo', at: [0, 0, 0], vector: [0, 7, 0] },
          { name: 'Watcher', design: 'Eye', at: [0, 0, 300] },
        ],
      },
      { name: 'Red', vessels: [{ name: 'Runner', design: 'Boat', at, vector }] },
    ],
  });
  return must(apply(play(game, 'Mine: fuse 25'), { type: 'resolve' }));
}

const blastMoment = (...setting: Parameters<typeof flyBy>) =>
  flyBy(...setting).events.find(({ type }) => type === 'blast')?.moment ?? NaN;

test('impulses approach the continuous result as N grows', () => {
  const off = fc.integer({ min: -9, max: 9 });
  fc.assert(
    fc.property(
      fc.integer({ min: 100, max: 500 }),
      fc.integer({ min: 35, max: 80 }),
      off,
      off,
      (speed, share, y, z) => {
        const pass = [
          [(-speed * share) / 100, y, z],
          [speed, 0, 0],
        ] as const;
        const exact = blastMoment(...pass, 'continuous');
        // Whatever N is, moves go in steps of about 1k and ranges are rounded, which leaves an error of about 3k.
        for (const impulses of [32, 128, 1000]) {
          expect(Math.abs(blastMoment(...pass, impulses) - exact)).toBeLessThan(2 / impulses + 3 / speed);
        }
      },
    ),
    { seed: 2000, numRuns: 40 },
  );
});

test("no moment, which would give away the number of impulses, is in a team's view", () => {
  const { game, events } = flyBy([-100, 0, 0], [317, 0, 0], 'fastest');
  const moment = events.find(({ type }) => type === 'blast')?.moment ?? NaN;
  expect(moment * 317).toBeCloseTo(75);
  for (const team of ['Blue', 'Red']) expect(JSON.stringify(viewFor(game, team))).not.toContain(String(moment));
});
