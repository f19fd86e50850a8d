import { expect, test } from 'vitest';
import { partsText } from '../../../../src/shared/authoring/designs/bill';
import {
  checkedDesignName,
  withArmor,
  withDesignRenamed,
  withDesignsAdded,
  withoutDesign,
  withoutPart,
} from '../../../../src/shared/authoring/designs/refit';
import { CRUISER, design } from '../../../support/designs';

const SCOUT = design('drone core, scanner, solar collector', '', 'Scout');
const PICKET = design('command module, engine, reactor', '2 Scout, torpedo', 'Picket');

test('a bare part is taken out before an armored one', () => {
  const armored = withArmor(design('3 engine'), 'engine', 2);
  expect(partsText(armored)).toBe('2 × armored engine, engine');
  expect(partsText(withoutPart(armored, 'engine'))).toBe('2 × armored engine');
  expect(partsText(withoutPart(withoutPart(armored, 'engine'), 'engine'))).toBe('armored engine');
});

test('ships follow a drone that is renamed or deleted', () => {
  expect(withDesignRenamed([SCOUT, PICKET], 'Scout', 'Eye')[1]?.carries).toEqual(['Eye', 'Eye', 'torpedo']);
  expect(withoutDesign([SCOUT, PICKET], 'Scout')).toEqual([{ ...PICKET, carries: ['torpedo'] }]);
});

test('a newcomer shares a drone that is there already', () => {
  const reordered = { ...SCOUT, name: 'scout', parts: SCOUT.parts.toReversed() };
  const { designs, names } = withDesignsAdded([reordered], [PICKET, SCOUT]);
  expect(names).toEqual(['Picket', 'scout']);
  expect(designs).toEqual([reordered, { ...PICKET, carries: ['scout', 'scout', 'torpedo'] }]);
});

test("two teams' different drones of one name both survive, each aboard its own ship", () => {
  const other = design('drone core, battery', '', 'Scout');
  const { designs } = withDesignsAdded([SCOUT, PICKET], [PICKET, other]);
  expect(designs).toEqual([
    SCOUT,
    PICKET,
    { ...other, name: 'Scout 2' },
    { ...PICKET, name: 'Picket 2', carries: ['Scout 2', 'Scout 2', 'torpedo'] },
  ]);
});

test.each([
  ['  ', 'blank-name'],
  ['SCOUT', 'name-taken'],
  ['Torpedo', 'name-taken'],
  ['2 Stroke', 'counted-name'],
  ['x'.repeat(61), 'long-name'],
])('a design cannot be called "%s"', (typed, cause) => {
  expect(checkedDesignName(typed, [CRUISER, SCOUT], 'Cruiser')).toMatchObject({ refusal: { cause } });
});

test('a design may change the case of its own name', () => {
  expect(checkedDesignName(' CRUISER ', [CRUISER], 'Cruiser')).toEqual({ ok: true, value: 'CRUISER' });
});
