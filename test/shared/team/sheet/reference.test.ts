import { expect, test } from 'vitest';
import { HOUSE_RULES, type HouseRules } from '../../../../src/shared/model/rules/rules';
import { driveTypes } from '../../../../src/shared/movement/helm/drive-types';
import { realThrust } from '../../../../src/shared/movement/helm/real-thrust';
import { rulesReference } from '../../../../src/shared/team/sheet/reference';

function briefed(settings: Partial<HouseRules>): string {
  const rules = { ...HOUSE_RULES, ...settings };
  return JSON.stringify([rulesReference(rules, [realThrust, driveTypes]), realThrust.chart?.(rules).note]);
}

test('the reference says whether rotation is a turn or a spin', () => {
  expect(briefed({ spin: false })).toContain('Rotate n points');
  expect(briefed({ spin: true })).toContain('Add n points of spin');
  expect(briefed({ spin: true })).not.toContain('Rotate n points');
});

test('the reference gives the reading of Real Thrust that the game plays by', () => {
  expect(briefed({ realThrust: 'example' })).toMatch(/one point off.*1 extra, unless the order also changes facing/);
  expect(briefed({ realThrust: 'strict' })).not.toMatch(/one point off|unless the order/);
  expect(briefed({ realThrust: 'strict' })).toContain('the rest after half the move');
});
