import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readScenario } from '../../src/shared/scenario/read';
import { figureText, LIMITS, megabytes } from '../../src/shared/text/limits';
import { eventScenario, must } from '../support/games';
import { OVERSIZED } from './oversized';
import { refusalOf } from './support';

test.each(OVERSIZED)('refuses %s', (_what, cause, read, make) => {
  expect(refusalOf(read(make())).cause).toBe(cause);
});

test('ten times an event is well within them', () => {
  expect(must(readScenario(JSON.stringify(eventScenario({ teams: 120 }), null, 2))).teams).toHaveLength(120);
});

test('the manual states each limit', () => {
  const page = readFileSync(new URL('../../docs/limits.md', import.meta.url), 'utf8');
  for (const [name, limit] of Object.entries(LIMITS)) {
    expect(page, name).toContain(` ${name.endsWith('Bytes') ? megabytes(limit) : figureText(limit)}`);
  }
});
