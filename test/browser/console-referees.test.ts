import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { accessibilityProblems, launchBrowser, pageErrors } from '../support/browser';
import { cliOk, sample, serve, tempGame, type Served } from '../support/cli';
import {
  cardsIn,
  entryBox,
  gridCell,
  openConsole,
  resolveAnyway,
  saved,
  turnOpens,
  typeKeys,
} from '../support/console';

let browser: Browser;
let served: Served;
let game: string;
let ann: Page;
let bob: Page;

const openTurn = async () => (JSON.parse(await cliOk(['state', game, '--json'])) as { turn: number }).turn;
const restart = async () =>
  (served = await serve(game, { home: served.home, port: Number(new URL(served.origin).port) }));

beforeAll(async () => void (browser = await launchBrowser()));
afterAll(() => browser.close());

beforeEach(async () => {
  game = await tempGame(sample('home-defence.yaml'));
  served = await serve(game);
  ann = await openConsole(browser, served);
  bob = await openConsole(browser, served);
});

afterEach(async () => {
  const errors = [ann, bob].flatMap(pageErrors);
  await Promise.all([ann.close(), bob.close(), served.stop()]);
  expect(errors).toEqual([]);
});

test("each sees the other's entries at once, and neither's typing is disturbed or overwritten", async () => {
  await typeKeys(ann, 'val\t2');
  await typeKeys(bob, 'val\t\t\t\t3\n');
  await saved(ann, 'Card for Valiant');
  expect(await entryBox(ann, 'scan').inputValue()).toBe('3');
  await typeKeys(ann, '5\t5\n');
  await expect.poll(() => cardsIn(game)).toEqual(['Valiant: heading 25 +5, scan 3']);

  await gridCell(bob, 'Valiant', 'burn').click();
  await typeKeys(bob, '1.');
  await typeKeys(ann, 'val\t30\n');
  await expect.poll(() => gridCell(bob, 'Valiant', 'bearing').textContent()).toBe('30');
  await typeKeys(bob, '1\n');
  await expect.poll(() => cardsIn(game)).toEqual(['Valiant: heading 30 +5, burn 1.1, scan 3']);

  await typeKeys(ann, 'res\t10');
  await cliOk(['orders', game, '-'], { input: 'Resolute: heading 40' });
  await ann.getByText('Bearing has just been entered elsewhere as 40.').waitFor();
  expect(await entryBox(ann, 'bearing').inputValue()).toBe('10');
});

test('Resolve pressed on both resolves one turn, and a half-typed card outlasts it', async () => {
  for (const page of [ann, bob]) {
    await page.keyboard.press('Alt+r');
    await page.getByRole('dialog').waitFor();
  }
  await Promise.all([ann.keyboard.press('Enter'), bob.keyboard.press('Enter')]);
  await Promise.all([turnOpens(ann, 2), turnOpens(bob, 2)]);
  expect(await openTurn()).toBe(2);

  await ann.keyboard.press('Alt+e');
  await typeKeys(ann, 'val\t1');
  await resolveAnyway(bob, 2);
  await ann.getByText('This was begun in turn 2. Enter saves it for turn 3.').waitFor();
  await typeKeys(ann, '5\n');
  await expect.poll(() => cardsIn(game)).toEqual(['Valiant: heading 15']);
});

test('a lost connection is shown, and nothing typed is lost', async () => {
  await served.stop('SIGKILL');
  await ann.getByRole('alert').getByText('No connection to the game.').waitFor();
  await typeKeys(ann, 'val\t10\n\t20\n\t3');
  await ann.getByText('2 entries waiting.').waitFor();
  expect(await accessibilityProblems(ann)).toEqual([]);

  await restart();
  await saved(bob, 'Card for Resolute');
  await saved(ann, 'Card for Resolute');
  expect(cardsIn(game)).toEqual(['Valiant: heading 10', 'Resolute: heading 20']);

  await ann.reload();
  expect(await entryBox(ann, 'vessel').inputValue()).toBe('Intrepid');
  expect(await entryBox(ann, 'bearing').inputValue()).toBe('3');
});

test('a card that missed its turn while the connection was down is handed back, not entered', async () => {
  await served.stop('SIGKILL');
  await typeKeys(ann, 'val\t10\t\t1\n');
  await cliOk(['resolve', game]);
  await restart();

  await ann.getByRole('alert').getByText('Valiant: heading 10, burn 1').waitFor();
  expect(cardsIn(game)).toEqual([]);
  await turnOpens(ann, 2);
  await ann.getByRole('button', { name: 'Edit', exact: true }).click();
  await typeKeys(ann, '\n');
  await expect.poll(() => cardsIn(game)).toEqual(['Valiant: heading 10, burn 1']);
});
