import { expect, test } from 'vitest';
import { readScenario } from '../../../src/shared/formats/scenario/read';
import { eventScenario, must } from '../../support/games';
import { OVERSIZED } from './oversized';
import { refusalOf } from '../../support/readers';

test.each(OVERSIZED)('refuses %s', (_what, cause, read, make) => {
  expect(refusalOf(read(make())).cause).toBe(cause);
});

test('ten times an event is well within them', () => {
  expect(must(readScenario(JSON.stringify(eventScenario({ teams: 120 }), null, 2))).teams).toHaveLength(120);
});
