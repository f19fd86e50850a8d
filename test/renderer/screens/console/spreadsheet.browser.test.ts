import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { cliOk, sample, tempGame } from '../../../support/cli';
import {
  cardsIn,
  eventGameFile,
  gridCell,
  openConsole,
  pressKeys,
  rowChanges,
  saved,
  typeKeys,
} from '../../../support/console';
import { expectAccessible, serveForTest, sharedBrowser, watched } from './rig';

const browser = sharedBrowser();
let page: Page;
let game: string;

async function open(file?: string) {
  game = file ?? (await tempGame(sample('home-defence.yaml')));
  const served = await serveForTest(game);
  page = await watched(openConsole(browser(), served, { permissions: ['clipboard-read', 'clipboard-write'] }));
}

// A browser without a window draws none.
const SCROLL_BAR = 10;

const rowsShown = () =>
  page.locator('.ag-row[row-id]').evaluateAll((rows) => {
    const place = (row: Element) => Number(row.getAttribute('row-index'));
    return [...new Set(rows.sort((a, b) => place(a) - place(b)).map((row) => row.getAttribute('row-id')))];
  });

const press = (...keys: string[]) => pressKeys(page, ...keys);

async function paste(text: string) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await press('ControlOrMeta+v');
}

const clipboard = () => page.evaluate(() => navigator.clipboard.readText());

test('the truth sorts, filters by team and unfolds from the keyboard', async () => {
  await open();
  expect(await rowsShown()).toHaveLength(10);
  expect(await gridCell(page, 'Marauder', 'vector').textContent()).toBe('15k 200° -15°');

  await press('Alt+g', 'ArrowDown', 'Space');
  await expect.poll(async () => (await rowsShown()).slice(1, 4)).toEqual(['Resolute', 'Resolute T1', 'Resolute T2']);
  await press('Space', 'ArrowUp', 'ArrowUp', 'Enter');
  await expect.poll(async () => (await rowsShown()).slice(0, 3)).toEqual(['Audacious', 'Corsair', 'Intrepid']);

  await page.getByLabel('Team shown').selectOption('Red');
  await page.locator('.ag-header-cell[col-id=z]').click();
  await expect.poll(rowsShown).toEqual(['Jackal', 'Reaver', 'Marauder', 'Corsair']);
  await expectAccessible(page);
});

test('a card is typed in the grid, and a wrong figure stays in its cell', async () => {
  await open();
  await gridCell(page, 'Resolute', 'bearing').click();
  await typeKeys(page, '30\t-10\t1.1\t7\n');
  await page.getByRole('alert').getByText('Resolute, scan').waitFor();
  expect(await gridCell(page, 'Resolute', 'scan').locator('input').inputValue()).toBe('7');

  await press('Backspace', '2', 'Enter');
  await expect.poll(() => cardsIn(game)).toEqual(['Resolute: heading 30 -10, burn 1.1, scan 2']);
  await press('ArrowUp', 'Delete');
  await expect.poll(() => cardsIn(game)).toEqual(['Resolute: heading 30 -10, burn 1.1']);
});

test('blocks of cards go to and from a spreadsheet, all or nothing', async () => {
  await open();
  await gridCell(page, 'Valiant', 'bearing').click();
  await paste('10\t-5\t1,1\r\n20\t\tmax\r\n');
  await saved(page, 'Cards for Valiant and Resolute');
  const pasted = ['Valiant: heading 10 -5, burn 1.1', 'Resolute: heading 20, burn max'];
  expect(cardsIn(game)).toEqual(pasted);

  await press('Shift+ArrowDown', 'Shift+ArrowRight', 'Shift+ArrowRight', 'ControlOrMeta+c');
  expect(await clipboard()).toBe('10\t-5\t1.1\n20\t\tmax');
  await expect.poll(() => page.locator('.spreadsheet-marked').count()).toBe(6);

  await paste('0\t0\t1\n0\t0\tfast');
  await page.getByRole('alert').getByText('Resolute, burn').waitFor();
  expect(cardsIn(game)).toEqual(pasted);

  await page.getByRole('button', { name: 'Copy cards' }).click();
  const table = await clipboard();
  expect(table).toMatch(/^vessel\tbearing\televation\tburn\tscan.*\nValiant\t10\t-5\t1.1\t/);
  await gridCell(page, 'Valiant', 'team').click();
  await paste(table.replace('Jackal\t', 'Jackal\t180'));
  await expect.poll(() => cardsIn(game)).toEqual([...pasted, 'Jackal: heading 180']);
  await press('Alt+z');
  await expect.poll(() => cardsIn(game)).toEqual(pasted);
});

test('beside it are the range between any two vessels, and who detects whom', async () => {
  const file = await tempGame();
  await cliOk(['orders', file, '-'], { input: 'Valiant: burn 1.1' });
  await cliOk(['resolve', file]);
  await open(file);
  await press('Alt+t');
  await expect.poll(() => page.getByLabel('Range and bearing').textContent()).toMatch(/^110k\s58°\s\+37°$/);
  await page.getByLabel('From').selectOption('Marauder');
  await expect.poll(() => page.getByLabel('Range and bearing').textContent()).toMatch(/^110k\s238°\s-37°$/);
  await expectAccessible(page);

  await press('Alt+d');
  await page.locator('.matrix:focus').waitFor();
  await press('ArrowDown', 'ArrowDown');
  // The rules' own example: a quiet ship at 110k.
  await page.getByText(/Blue (misses|detects) Marauder.*: 3% from Valiant at 110k, rolled \d+/).waitFor();
  await expectAccessible(page);
  await press('Enter');
  await page.getByRole('dialog', { name: 'Explain' }).waitFor();
});

test('twelve teams fit 1366 by 768, and typing redraws no other row', async () => {
  await open(await eventGameFile());
  const overflow = await page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return { scrollWidth, scrollHeight };
  });
  expect(overflow).toEqual({ scrollWidth: 1366, scrollHeight: 768 });

  await typeKeys(page, 'lance 2\t');
  await page.locator('.ag-row-selected[row-id="Lance 2"]').first().waitFor();
  expect(await rowChanges(page, () => typeKeys(page, '95\t-15\t1.1'))).toEqual([]);

  await gridCell(page, 'Shield 2', 'scan').click();
  await typeKeys(page, '2');
  const changed = await rowChanges(page, async () => {
    await typeKeys(page, '\n');
    await saved(page, 'Card for Shield 2');
  });
  expect(changed).toEqual(['Shield 2']);
});

test('at 1366 px the boxes up to Release are in sight, and with the side panel hidden every column', async () => {
  const file = await tempGame(sample('home-defence.yaml'));
  await cliOk(['overrule', file, 'set', 'Reaver', '--at', '[-888.8, -888.8, -888.8]', '--reason', 'Far out']);
  await cliOk(['overrule', file, 'destroy', 'Jackal', '--reason', 'Scuttled']);
  await cliOk(['orders', file, '-'], {
    input: 'Valiant: left 120, down 45, burn max, reactor max, release T1-3, keep',
  });
  await open(file);
  await page.evaluate(() => document.fonts.ready.then(() => undefined));
  const cutShort = await page
    .locator('.ag-cell, .ag-header-cell-text')
    .evaluateAll((cells) =>
      cells.filter((cell) => cell.scrollWidth > cell.clientWidth).map((cell) => cell.textContent),
    );
  expect(cutShort).toEqual([]);

  const inSight = async (column: string) => {
    const [cell, grid] = [
      await gridCell(page, 'Valiant', column).boundingBox(),
      await page.locator('.spreadsheet-grid').boundingBox(),
    ];
    return cell !== null && grid !== null && cell.x + cell.width <= grid.x + grid.width - SCROLL_BAR;
  };
  expect(await inSight('release')).toBe(true);
  await press('Alt+.');
  await expect.poll(() => inSight('design')).toBe(true);
});
