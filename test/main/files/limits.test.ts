import { expect, test } from 'vitest';
import { readScenario } from '../../../src/shared/formats/scenario/read';
import { eventScenario, must } from '../../support/games';
import { refusalOf } from '../../support/readers';
import { OVERSIZED } from './oversized';

test.each(OVERSIZED)('refuses %s', (_what, cause, read, make) => {
  expect(refusalOf(read(make())).cause).toBe(cause);
});

test('ten times an event is well within them', () => {
  expect(must(readScenario(JSON.stringify(eventScenario({ teams: 120 }), null, 2))).teams).toHaveLength(120);
});
