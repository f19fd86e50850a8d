import type { Page } from 'playwright-core';
import { beforeAll, expect, test } from 'vitest';
import { pageErrors } from '../../../support/browser';
import { cliOk, serve, tempGame, type Served } from '../../../support/cli';
import { openConsole, openFromTools, turnOpens } from '../../../support/console';
import { sampleText } from '../../../support/games';
import { BLUE_CONTACT, RED_CONTACT } from '../../../support/paper-games';
import { standInPrinter, textIn } from '../../../support/read-pdf';
import { expectAccessible, sharedBrowser } from './rig';

const printer = standInPrinter();
const browser = sharedBrowser();
let served: Served;
let page: Page;
let game: string;

const titles = () => printer.jobs().map(({ args }) => args[3]);
const dialog = () => page.getByRole('dialog');

async function closeDialog(): Promise<void> {
  await dialog().getByRole('button', { name: 'Close' }).click();
  await dialog().waitFor({ state: 'detached' });
}

beforeAll(async () => {
  game = await tempGame();
  await cliOk(['orders', game, '-'], { input: sampleText('first-contact-turn-1.txt') });
  await cliOk(['resolve', game]);
  served = await serve(game, { env: printer.env });
  page = await openConsole(browser(), served, { permissions: ['clipboard-read'] });
  await page.getByRole('button', { name: 'Print sheets' }).waitFor();
  return () => served.stop();
});

test('the first print asks for the printer, and after that one key prints what is due', async () => {
  await page.keyboard.press('Alt+p');
  await dialog().locator(':focus', { hasText: 'Save and print' }).waitFor();
  await dialog().getByRole('combobox', { name: 'Printer' }).selectOption('Office');
  await dialog().getByRole('button', { name: 'Print a test page' }).click();
  await dialog().getByText('The test page is in').waitFor();
  await expectAccessible(page);
  await dialog().getByRole('button', { name: 'Save and print' }).click();
  await page.getByText('2 pages for 2 teams sent to the printer.').waitFor();
  expect(titles()).toEqual(['Control: Test page', 'Blue: Sheets for turn 2', 'Red: Sheets for turn 2']);
  expect(printer.jobs().map(({ args }) => args[1])).toEqual(['Office', 'Office', 'Office']);

  await page.keyboard.press('Alt+p');
  await page.getByText('Every sheet is printed already.').waitFor();
  expect(printer.jobs()).toHaveLength(3);
});

test('the copy-back view shows each team in turn', async () => {
  await page.keyboard.press('Alt+c');
  await dialog().getByRole('row', { name: 'Valiant VAL 3.9k 95° -15° 95° -15° 10' }).waitFor();
  await page.keyboard.press('ArrowRight');
  await dialog().getByRole('row', { name: 'Marauder MAR 12k 113° -45°' }).waitFor();
  await expectAccessible(page);
  await closeDialog();
});

test("one team's sheet can be read aloud, and is copied with its table", async () => {
  await openFromTools(page, 'Read or copy a sheet');
  await dialog().getByRole('combobox', { name: 'Team' }).selectOption('Red');
  await dialog().getByText(RED_CONTACT).waitFor();
  expect(await dialog().innerText()).not.toContain('Valiant');
  await expectAccessible(page);
  await dialog().getByRole('button', { name: 'Copy', exact: true }).click();
  const html = await page.evaluate(async () =>
    (await (await navigator.clipboard.read())[0]?.getType('text/html'))?.text(),
  );
  expect(html).toContain('<table');
  expect(html).toContain(RED_CONTACT);
  await closeDialog();
});

test('a failed print says so, opens as a PDF, and is repeated for that team alone', async () => {
  await cliOk(['resolve', game]);
  await turnOpens(page, 3);
  printer.jam('Red');
  await page.keyboard.press('Alt+p');
  const failure = page
    .getByRole('alert')
    .filter({ hasText: 'Not printed for Red. The printer refused: lp: out of paper' });
  const address = await failure.getByRole('link', { name: 'Open the PDF' }).getAttribute('href');
  const pdf = await (await page.request.get(`${served.origin}${address}`)).body();
  expect(textIn(pdf)).toContain('Marauder');
  expect(textIn(pdf)).not.toContain('Valiant');
  await expectAccessible(page);
  printer.mend();
  await failure.getByRole('button', { name: 'Try again' }).click();
  await page.getByText('1 page for Red sent to the printer.').waitFor();
  expect(titles().slice(3)).toEqual(['Blue: Sheets for turn 3', 'Red: Sheets for turn 3']);
  expect(await failure.count()).toBe(0);
});

test('one ship on an earlier turn is previewed and reprinted', async () => {
  await page.keyboard.press('Alt+v');
  await dialog().getByRole('combobox', { name: 'Ship' }).selectOption('Valiant');
  await dialog().getByRole('combobox', { name: 'Turn' }).selectOption('2');
  await dialog().locator('iframe[src*="ship=Valiant&turn=2"]').waitFor();
  await dialog().getByRole('button', { name: 'Print', exact: true }).click();
  await expect.poll(() => titles().slice(5)).toEqual(['Blue: Sheets for turn 2']);
  await page.getByText('1 page for Blue sent to the printer.').last().waitFor();
  const text = printer
    .jobs()
    .slice(5)
    .map(({ pdf }) => textIn(pdf))
    .join();
  expect(text).toContain(BLUE_CONTACT);
  expect(text).not.toContain('CORRECTED');
  expect(pageErrors(page)).toEqual([]);
});

test('a slow print is counted, and its failure outlasts a reload and stands in front of a dialog', async () => {
  await closeDialog();
  printer.hold('Red');
  await page.keyboard.press('Alt+v');
  await dialog().getByRole('button', { name: 'Print', exact: true }).click();
  await dialog().getByText('Contact sheets, turn 3: sending 2 of 2.').waitFor();
  await page.reload();
  await page.getByText('Contact sheets, turn 3: sending 2 of 2.').waitFor();
  printer.jam('Red');
  printer.letGo();
  await page.getByText('Not printed for Red.').waitFor();

  await page.reload();
  await page.getByText('Not printed for Red.').waitFor();
  printer.mend();
  printer.alert('paused');
  await page.keyboard.press('Alt+v');
  await dialog().getByRole('button', { name: 'Try again' }).click();
  await dialog().getByText('Office is paused.').waitFor();
  expect(await page.getByText('Not printed').count()).toBe(0);
  await expectAccessible(page);
  expect(pageErrors(page)).toEqual([]);
});
