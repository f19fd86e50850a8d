import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { sample, tempGame } from '../../../support/cli';
import { cardsIn, entryBox, gridCell, openConsole, resolveAnyway, saved, typeKeys } from '../../../support/console';
import { expectAccessible, serveForTest, sharedBrowser, watched } from './rig';

const browser = sharedBrowser();
let page: Page;
let game: string;

async function open(scenario = 'home-defence') {
  game = await tempGame(sample(`${scenario}.yaml`));
  page = await watched(openConsole(browser(), await serveForTest(game)));
}

const reading = (label: string) => page.locator(`[data-reading=${label}]`).textContent();
const remarks = () => page.locator('.entry-remarks').textContent();
const focusedBox = () => page.evaluate(() => document.activeElement?.getAttribute('name'));
const slot = (team: string) => page.getByRole('navigation', { name: 'Tray' }).getByRole('button', { name: team });

test('a full card takes at most 20 keystrokes, and the next ship is then in hand', async () => {
  await open();
  await page.evaluate(() => {
    let count = 0;
    addEventListener('keydown', () => (document.body.dataset.keystrokes = String(++count)), true);
  });
  await typeKeys(page, 'res\t330\t-15\t1.1\t2\tm\n');
  await saved(page, 'Card for Resolute');

  expect(Number(await page.locator('body').getAttribute('data-keystrokes'))).toBeLessThanOrEqual(20);
  expect(cardsIn(game)).toEqual(['Resolute: heading 330 -15, burn 1.1, scan 2, reactor max']);
  expect(await entryBox(page, 'vessel').inputValue()).toBe('Intrepid');
  expect(await focusedBox()).toBe('vessel');
  expect(await remarks()).toContain('Resolute: heading 330 -15');
});

test('cards typed without a pause all arrive, each at its own vessel', async () => {
  await open();
  await typeKeys(page, 'v\t10\n\t20\n\n\ntem\tl30\tu5\n');
  await saved(page, 'Card for Tempest');
  expect(cardsIn(game)).toEqual([
    'Valiant: heading 10',
    'Resolute: heading 20',
    'Intrepid: coast',
    'Tempest: left 30, up 5',
  ]);
});

test('the preview shows the turn against T, the vector, the energy and what is cut', async () => {
  await open('first-contact');
  await typeKeys(page, 'val\t125\t0\t');
  expect(await reading('Heading')).toContain('45° of T45, direct');

  await page.keyboard.press('Escape');
  await typeKeys(page, 'val\t\t\t1.1\t3');
  expect(await reading('Vector')).toContain('3.9k 95° -15°');
  expect(await reading('Energy')).toContain('6 of 16');
  expect(await reading('Reports')).toContain('9');
  expect((await page.locator('[data-reading=Energy]').boundingBox())?.height).toBeLessThan(100);

  await entryBox(page, 'bearing').fill('200');
  expect(await reading('Heading')).toContain('cut');
  expect(await remarks()).toContain('T45 cuts it short');
  expect(cardsIn(game)).toEqual([]);
  await expectAccessible(page);
});

test('a refusal stands by its box and keeps what was typed', async () => {
  await open();
  await typeKeys(page, 'val\t10\t-');
  expect(await remarks()).toBe('');
  await typeKeys(page, '5\t\t4\t\n');

  expect(await remarks()).toMatch(/Refused\. scan: .*4/);
  expect(await focusedBox()).toBe('scan');
  expect(await entryBox(page, 'scan').getAttribute('aria-invalid')).toBe('true');
  await typeKeys(page, '3\n');
  await saved(page, 'Card for Valiant');
  expect(cardsIn(game)).toEqual(['Valiant: heading 10 -5, scan 3']);
});

test('one entry serves a salvo, one key repeats a card, and one takes it back', async () => {
  await open();
  await typeKeys(page, 'val\t\t\t1\t2\t\tt1-3\n');
  expect(await entryBox(page, 'vessel').inputValue()).toBe('Valiant T1');
  await typeKeys(page, 'va t1-3\t20\t\tm\n');
  await saved(page, 'Cards for Valiant T1, Valiant T2 and Valiant T3');
  expect(cardsIn(game).slice(1)).toEqual([1, 2, 3].map((n) => `Valiant T${n}: heading 20, burn max`));

  await resolveAnyway(page, 1);
  await typeKeys(page, 'val');
  await page.keyboard.press('Alt+s');
  await saved(page, 'Card for Valiant');
  expect(cardsIn(game)).toEqual(['Valiant: burn 1, scan 2']);

  await typeKeys(page, 'val');
  await page.keyboard.press('Alt+j');
  await expect.poll(() => cardsIn(game)).toEqual([]);
});

test('the one-line entry takes the text form, and previews it', async () => {
  await open('first-contact');
  await page.keyboard.press('Alt+l');
  await page.keyboard.type('Valiant: h 95 -15 b 1.1 sc');
  expect(await reading('Vector')).toContain('3.9k 95° -15°');
  await typeKeys(page, '\n');
  expect(await remarks()).toContain('"sc" is not an order');

  await typeKeys(page, 'an 2\n');
  await saved(page, 'Card for Valiant');
  expect(cardsIn(game)).toEqual(['Valiant: heading 95 -15, burn 1.1, scan 2']);

  await page.keyboard.type('val: release T1');
  await typeKeys(page, '\n');
  await page.keyboard.press('Alt+e');
  await resolveAnyway(page, 1);
  await page.keyboard.press('Alt+l');
  await page.keyboard.insertText('Valiant: FIRE LASER! Valiant T1');
  await typeKeys(page, '\n');
  await page.getByText(/Tell Blue: You lost Valiant T1/).waitFor();
  await expectAccessible(page);
});

test('a ship on the clock face has a helm box in place of bearing, elevation and burn', async () => {
  await open('clock-face');
  await typeKeys(page, 'sco\t');
  expect(await focusedBox()).toBe('helm');
  await page.keyboard.type('FS3 CS2 +1');
  expect(await reading('Vector')).toContain('8k 150°');
  await typeKeys(page, '\n');
  await saved(page, 'Card for Scoutship');
  expect(await gridCell(page, 'Scoutship', 'helm').textContent()).toBe('FS3 CS2 +1');
});

test('the tray shows who is in, missing or queried, and Resolve names the ships that will coast', async () => {
  await open();
  await typeKeys(page, 'val\t10\nmar\t\nres');
  await page.keyboard.press('Alt+q');
  await expect.poll(() => slot('Green').textContent()).toBe('Green queried');
  expect(await slot('Blue').textContent()).toBe('Blue in');
  expect(await slot('Gold').textContent()).toBe('Gold missing');
  expect(await slot('Red 3').textContent()).toBe('Red 3 missing');

  await page.keyboard.press('Alt+r');
  const question = await page.getByRole('dialog').innerText();
  expect(question).toContain('8 ships will coast');
  expect(question).toContain('Reaver, Corsair, Jackal');
  expect(question).toContain('A query is open with Green.');
  expect(question).not.toContain('Valiant');
  await expectAccessible(page);
});

test('the menus open from the keyboard, and hand it on to what they open', async () => {
  await open();
  await slot('Gold').press('Enter');
  await page.getByRole('menuitem', { name: 'Card for Intrepid' }).press('Enter');
  await expect.poll(focusedBox).toBe('vessel');
  await typeKeys(page, '\t10\n');
  await saved(page, 'Card for Intrepid');

  await page.keyboard.press('Alt+,');
  await page.getByRole('menuitem', { name: 'Backups' }).press('Enter');
  await page.getByRole('dialog', { name: 'Backups' }).getByLabel('Second backup folder').waitFor();
  await page.keyboard.press('Alt+j');
  await page.keyboard.press('Escape');
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
  await expect.poll(focusedBox).toBe('vessel');
  expect(cardsIn(game)).toEqual(['Intrepid: heading 10']);
});

test('? lists the keys of the console and its tools, in either theme, and gives the caret back', async () => {
  await open();
  await typeKeys(page, 'val\t1?');
  const keys = page.getByRole('dialog', { name: 'Commands and keys' });
  for (const line of ['Resolve the turn', "Repeat last turn's card", 'Paste cards', 'Detection', 'Overrule']) {
    expect(await keys.innerText()).toContain(line);
  }
  await page.keyboard.press('Alt+i');
  expect(await page.locator('html').getAttribute('data-theme')).toBe('light');
  await expectAccessible(page);

  await page.keyboard.press('Escape');
  await expect.poll(focusedBox).toBe('bearing');
  await typeKeys(page, '5');
  expect(await entryBox(page, 'bearing').inputValue()).toBe('15');
  await expectAccessible(page);
});
