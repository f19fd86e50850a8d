import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import type { HouseRules } from '../../src/shared/house/rules';
import { readScenario } from '../../src/shared/scenario/read';
import { playBattle } from '../../src/shared/simulation/battle';
import { viewFor } from '../../src/shared/view/view-for';
import { must } from '../support/games';
import { haphazard } from './opponents';

function unreal(value: unknown): boolean {
  if (typeof value === 'number') return !Number.isFinite(value);
  if (typeof value === 'string') return /NaN|Infinity|undefined/.test(value);
  return typeof value === 'object' && value !== null && Object.values(value).some(unreal);
}

const VARIANTS: Partial<HouseRules>[] = [
  { impulses: 'continuous', burnShare: 0, spin: true, returnRoll: true },
  { impulses: 'fastest', burnShare: 1, realThrust: 'strict', shareContacts: 'side' },
  { impulses: 7, everyoneMoves: 'first', recharge: 1 },
];

const STOCK = ['convoy-ambush', 'picket-line', 'real-thrust', 'normal-space', 'drive-types'];

test.each(STOCK.flatMap((id) => VARIANTS.map((rules, variant) => ({ id, rules, variant }))))(
  '$id, variant $variant: sixty turns of random legal orders give no crash and no unreal figure',
  ({ id, rules, variant }) => {
    const stock = must(readScenario(readFileSync(`resources/scenarios/${id}.yaml`, 'utf8')));
    const scenario = {
      ...stock,
      rules: { ...stock.rules, opportunityFire: true, ...rules },
      // Nothing ends the game early: no side can meet this, and only one variant keeps the table's edge.
      objectives: stock.teams.slice(0, 1).map(({ side }) => ({ side, holdUntil: 1000 })),
      table: rules.returnRoll ? stock.table : undefined,
    };
    const { record } = playBattle(scenario, `${id} ${variant}`, ({ name }) => haphazard(`${name} ${variant}`));
    expect(record.length).toBeGreaterThan(scenario.table ? 5 : 60);
    expect(unreal(record)).toBe(false);
    expect(unreal(record.map(({ opened }) => opened.teams.map(({ name }) => viewFor(opened, name))))).toBe(false);
  },
);
