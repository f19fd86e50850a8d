import { expect, test } from 'vitest';
import { newsToTell } from '../../../../src/shared/control/room/news-to-tell';
import { sheetsOf } from '../../../../src/shared/team/sheet/sheets-of';
import { viewFor } from '../../../../src/shared/view/view-for';
import { must, resolve, tryOrders } from '../../../support/games';
import { melee } from '../../../support/paper-games';

const start = melee();

function tellings(orders: string): string[] {
  const { game, told } = must(tryOrders(start, orders));
  return newsToTell(game, told).map(({ team, text }) => `${team}: ${text}`);
}

test('a volley is one sentence, told to the shooter, the team that was hurt and a team in reach', () => {
  expect(tellings('Valiant: FIRE LASER! Charlie\nValiant: FIRE LASER! Delta')).toEqual([
    'Blue: Charlie and Delta destroyed.',
    expect.stringMatching(/^Red: You lost Marauder T\d, T\d\.$/),
    expect.stringMatching(/^Green: \w+ and \w+ destroyed\.$/),
  ]);
});

test("a blast is told as the team's own loss first, with the rest counted", () => {
  const told = tellings('Valiant T1: DETONATE!');
  expect(told).toContainEqual(
    expect.stringMatching(/^Green: Resolute was destroyed by a blast from 0°, \+0°\. \d contacts destroyed\.$/),
  );
  expect(told.join()).not.toContain('Gold');
});

test('a team that was told nothing finds the detail on its next sheet', () => {
  const { game } = must(tryOrders(start, 'Valiant T1: DETONATE!'));
  const news = sheetsOf(viewFor(resolve(game), 'Gold'))[0]?.briefNews.lastTurn.join(' ');
  expect(news).toMatch(/Detonation: range 400k, 90°, \+0° from Sentinel\. Contacts .*Resolute.* were destroyed\./);
});

test('a shot at a ship tells the shooter its hits, and nothing of the damage', () => {
  const [shooter, hurt] = tellings('Valiant: FIRE LASER! Alpha 9');
  expect(hurt).toMatch(/^Red: Marauder was (hit|destroyed) by a laser from 180°, \+0°/);
  expect(shooter).toMatch(/^Blue: (1 hit on Alpha|Alpha destroyed)\.$/);
});
