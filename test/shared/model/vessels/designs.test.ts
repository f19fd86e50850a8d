import { expect, test } from 'vitest';
import { HOUSE_RULES } from '../../../../src/shared/model/rules/rules';
import { designFigures, type Design, type DesignSet } from '../../../../src/shared/model/vessels/design';
import { designProblems } from '../../../../src/shared/movement/vessels/design-problems';

const design = (parts: string, carries: string[] = [], name = 'Test'): Design => ({
  name,
  parts: parts
    .split(', ')
    .map((part) => ({ part: part.replace('armored ', ''), armored: part.startsWith('armored ') })),
  carries,
});
const HULL = 'engine, engine, reactor, reactor, battery, battery, laser, laser';
const SALVO = ['torpedo', 'torpedo', 'torpedo'];
const yardWith = (...designs: Design[]): DesignSet => ({ rules: HOUSE_RULES, budget: 120, designs });
const yard = yardWith(design('drone core, scanner', [], 'Dud'), design('command module, engine, reactor', [], 'Boat'));

test('the Cruiser of the rules', () => {
  expect(designFigures(design(`command module, ${HULL}`, SALVO), yard)).toMatchObject({
    kind: 'ship',
    mass: 40,
    cost: 111,
    thrusterValue: 45,
    acceleration: [0.6, 1.2, 1.8, 2.5, 3.1, 3.7],
  });
});

test('armor adds half the mass and a quarter of the cost, rounded up', () => {
  const cruiser = designFigures(design(`armored command module, ${HULL}`, SALVO), yard);
  expect(cruiser).toMatchObject({ mass: 45, cost: 116, thrusterValue: 40 });
  expect(designFigures(design('command module, armored battery'), yard)).toMatchObject({ mass: 12, cost: 23 });
});

test('the strongest engines are fed first', () => {
  const parts = [...HOUSE_RULES.parts, { name: 'torch', fits: ['ship' as const], mass: 6, cost: 1, thrust: 40 }];
  const figures = designFigures(design('command module, engine, torch'), { ...yard, rules: { ...HOUSE_RULES, parts } });
  expect(figures.acceleration).toEqual([2, 4, 6, 7.2, 8.5, 9.7]);
});

test.each([
  { drive: 'real thrust drive 8', mass: 19, cost: 66 },
  { drive: 'normal space drive 6', mass: 15, cost: 124 },
  { drive: 'flexdrive 8', mass: 24, cost: 90 },
  { drive: 'rotation thrusters 2', mass: 18, cost: 36 },
])('a command module, a reactor and a $drive', ({ drive, mass, cost }) => {
  expect(designFigures(design(`command module, reactor, ${drive}`), yard)).toMatchObject({ mass, cost });
});

test.each([
  { parts: 'engine, reactor', problem: 'exactly one command module' },
  { parts: 'command module, command module, engine, reactor', problem: 'this has 2' },
  { parts: 'command module, reactor', problem: 'at least one engine' },
  { parts: 'command module, engine', problem: 'at least one reactor' },
  { parts: 'command module, engine, reactor, scanner', problem: 'scanner does not fit a ship' },
  { parts: 'command module, engine, reactor, lazer', problem: 'Did you mean laser?' },
  { parts: `command module, ${HULL}, ${HULL}`, problem: '28 over the budget of 120' },
  { parts: 'command module, reactor, flexdrive 2, real thrust drive 2', problem: 'cannot mix' },
  { parts: 'drone core, scanner', problem: 'a reactor, solar collectors or batteries' },
  { parts: 'drone core, armored battery', problem: 'Only the parts of a ship' },
  { parts: 'drone core, battery', carries: ['torpedo'], problem: 'carries nothing' },
  { parts: 'command module, engine, reactor', carries: ['Boat'], problem: 'cannot carry a ship' },
  { parts: 'command module, engine, reactor', carries: ['Dud'], problem: 'not a legal design' },
])('$problem', ({ parts, carries, problem }) => {
  expect(designProblems(design(parts, carries), yard)).toEqual([expect.stringContaining(problem)]);
});

test('a ship with no drive is an installation where the clock face is in use', () => {
  const tabletop = yardWith(design('command module, reactor, main drive 2', [], 'Tug'));
  expect(designProblems(design('command module, reactor'), tabletop)).toEqual([]);
});
