import { expect, test } from 'vitest';
import { workedExamples } from '../../../../src/shared/team/sheet/worked-examples';
import { viewFor } from '../../../../src/shared/view/view-for';
import { gameFrom, play, resolve, vesselIn } from '../../../support/games';
import { CRUISER, firstContact } from '../../../support/paper-games';
import { printedRange } from '../../../../src/shared/base/space/direction';
import { vectorText } from '../../../../src/shared/base/space/notation';

/** The examples' own situation, as a real game. */
const staged = (range: number, rules = {}) =>
  gameFrom({
    name: 'Staged',
    rules: { sensors: { size: { ship: 900 } }, ...rules },
    designs: { Cruiser: CRUISER },
    teams: [
      {
        name: 'Blue',
        vessels: [{ name: 'Valiant', design: 'Cruiser', at: [0, 0, 0], vector: '4k 90 0', heading: '90 0' }],
      },
      { name: 'Red', vessels: [{ name: 'Marauder', design: 'Cruiser', at: `${range}k 70 +10`, vector: '5k 200 0' }] },
    ],
  });

test.each([0, 0.5, 1])('the worked turn is what the engine does with that card, at a burnShare of %d', (burnShare) => {
  const game = staged(150, { burnShare });
  const [turn] = workedExamples(viewFor(game, 'Blue'));
  const { bearing, elevation, burn, scan } = turn?.card.written ?? {};
  const next = resolve(play(game, `Valiant: heading ${bearing} ${elevation}, burn ${burn}, scan ${scan}`));
  const ship = vesselIn(next, 'Valiant');
  const said = turn?.steps.at(-1)?.lines.join(' ');
  expect(said).toContain(vectorText(ship.velocity));
  expect(said).toContain(`range ${printedRange(ship.position, vesselIn(next, 'Marauder').position)}k`);
});

test('the torpedo run needs one card, and ends where the engine has the blast destroy the target', () => {
  const game = staged(180);
  const run = workedExamples(viewFor(game, 'Blue'))[1];
  expect(run?.steps[0]?.lines[0]).toContain('range 180k');
  const launched = play(game, `Valiant: release T1\nValiant T1: ${run?.card.written?.intent}`);
  const end = play(resolve(launched, run?.steps[2]?.lines.length), 'Valiant T1: DETONATE!');
  expect(['Marauder', 'Valiant'].map((name) => vesselIn(end, name).status)).toEqual(['destroyed', 'active']);
});

test('without assists there is no intent in them', () => {
  const examples = workedExamples(viewFor(staged(150, { assists: false }), 'Blue'));
  expect(examples).toHaveLength(2);
  expect(JSON.stringify(examples)).not.toContain('intercept Alpha');
});

test('they do not change with the battle', () => {
  const stepsIn = (game: ReturnType<typeof firstContact>) =>
    workedExamples(viewFor(game, 'Blue')).map(({ steps }) => steps);
  expect(stepsIn(resolve(play(firstContact(), 'Valiant: burn 2, release T1')))).toEqual(stepsIn(firstContact()));
});
