import { expect, test } from 'vitest';
import { overlap } from '../../../src/main/print/team/sheet/plot-labels';
import { plotLayout, SMALL } from '../../../src/main/print/team/sheet/plot-layout';
import { SMALLEST_PLOT } from '../../../src/main/print/team/sheet/sheet-pages';
import { present } from '../../../src/shared/base/core/result';
import type { Game } from '../../../src/shared/model/game/game';
import { sheetsOf } from '../../../src/shared/team/sheet/sheets-of';
import { viewFor } from '../../../src/shared/view/view-for';
import { melee, surrounded } from '../../support/paper-games';

const layoutOf = (game: Game) =>
  plotLayout(present(sheetsOf(viewFor(game, 'Blue'))[0], 'sheet'), { x: 0, y: 0, ...SMALLEST_PLOT }, SMALL);

test('a far enemy ship stands at the edge with its range, and a far friend is left out', () => {
  const { labels, marks } = layoutOf(melee());
  const texts = labels.map(({ text }) => text);
  expect(texts).toEqual(expect.arrayContaining(['YOU', 'Alpha', 'Charlie +2', 'Bravo 200k']));
  expect(texts.join()).not.toContain('Sentinel');
  expect(marks.find(({ mark }) => mark.label === 'Bravo')?.tip[0]).toBeCloseTo(SMALLEST_PLOT.width - 1);
});

test('the smallest plot labels as many enemies as it is ever given, and no labels overlap', () => {
  const { labels, marks } = layoutOf(surrounded(SMALL.mostFoes));
  const enemies = marks.filter(({ mark }) => mark.essential).map(({ mark }) => mark.label);
  expect(enemies).toHaveLength(SMALL.mostFoes);
  expect(labels.map(({ text }) => text.replace(/ \d+k$/, ''))).toEqual(expect.arrayContaining(enemies));
  expect(labels.filter((a, index) => labels.slice(0, index).some((b) => overlap(a.area, b.area)))).toEqual([]);
});
