import { expect, test } from 'vitest';
import { length } from '../../../../src/shared/base/space/vector';
import { toward } from '../../../../src/shared/movement/helm/clock-face';
import { checkCard } from '../../../../src/shared/movement/planning/check-card';
import { planMove } from '../../../../src/shared/movement/planning/plan';
import { gameFrom, vesselIn } from '../../../support/games';

// The chart as it is published, a row for each velocity and a column for each of 1 to 5 points.
const PUBLISHED = `
  1     | 3, +3   | 1, +1  | 1      | *      | *
  2     | 6, +5   | 2, +1  | 1      | 1      | 1, -1
  3     | 9, +8   | 3, +2  | 2      | 2      | 2, -1
  4     | 12, +11 | 4, +3  | 2      | 2      | 2, -1
  5     | no      | 5, +3  | 3, +1  | 2      | 3, -2
  6     | no      | 6, +4  | 3, +1  | 3      | 3, -2
  7     | no      | 7, +5  | 4, +1  | 3, -1  | 4, -3
  8     | no      | 8, +6  | 4, +1  | 4, -1  | 4, -3
  9     | no      | 9, +6  | 5, +1  | 4, -1  | 5, -4
  10    | no      | 10, +7 | 6, +1  | 4, -1  | 5, -4
  11-15 | no      | 12, +9 | 7, +2  | 6, -2  | 7, -5
  16-20 | no      | 10, +7 | 9, +2  | 9, -2  | 10, -7
  21-25 | no      | no     | 11, +2 | 11, -3 | no
  26-40 | no      | no     | no     | no     | no`;

const game = gameFrom({
  name: 'Chart',
  budget: 999,
  designs: { Scout: { parts: ['command module', 'reactor', '4 real thrust drive 8'] } },
  teams: [{ name: 'Blue', vessels: [{ name: 'Scoutship', design: 'Scout', at: [0, 0, 0] }] }],
});

/** On course 12, facing so many points to starboard. */
function fly(velocity: number, pointsOff: number, helm: string): string {
  const heading = { bearing: 30 * pointsOff, elevation: 0 };
  const ship = { ...vesselIn(game, 'Scoutship'), velocity: toward(12, velocity), heading };
  if (!checkCard(game, ship, { helm }).ok) return 'no';
  const { flight } = planMove(game, ship, { helm });
  const change = Math.round(length(flight.velocity)) - velocity;
  return change === 0 ? `${flight.burn}` : `${flight.burn}, ${change > 0 ? '+' : ''}${change}`;
}

test.each(PUBLISHED.trim().split('\n'))('%s', (row) => {
  const [velocities = '', ...cells] = row.split('|').map((cell) => cell.trim());
  for (const velocity of velocities.split('-').map(Number)) {
    expect([1, 2, 3, 4, 5].map((off) => fly(velocity, off, 'CS1'))).toEqual(
      cells.map((cell) => cell.replace('*', '0')),
    );
  }
});

test.each([
  { rule: '* costs half the points, rounded down, and no extra', velocity: 1, off: 4, helm: 'CS5', gives: '2' },
  { rule: 'several points cost 1 extra', velocity: 5, off: 3, helm: 'CS2', gives: '7, +2' },
  { rule: 'the course may pass the facing', velocity: 2, off: 3, helm: 'CS6', gives: '7' },
  { rule: 'a course change never takes the velocity below 0', velocity: 2, off: 5, helm: 'CS4', gives: '5, -2' },
  { rule: 'no change while facing along the course', velocity: 2, off: 0, helm: 'CS1', gives: 'no' },
  { rule: 'no change while facing against it', velocity: 2, off: 6, helm: 'CS1', gives: 'no' },
  { rule: 'one change of course in an order', velocity: 2, off: 4, helm: 'CS1 CS1', gives: 'no' },
  { rule: 'no more than 6 points', velocity: 2, off: 3, helm: 'CS7', gives: 'no' },
])('$rule', ({ velocity, off, helm, gives }) => {
  expect(fly(velocity, off, helm)).toBe(gives);
});
