import type { Browser, Page } from 'playwright-core';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { accessibilityProblems, launchBrowser } from '../../../support/browser';
import { cliOk, serve, tempGame } from '../../../support/cli';
import { entryBox, openConsole, pressKeys, resolveAnyway, turnOpens, typeKeys } from '../../../support/console';
import { downloaded } from '../../../support/workshop';

let browser: Browser;
beforeAll(async () => {
  browser = await launchBrowser();
  return () => browser.close();
});

async function open(userAgent?: string, game?: string): Promise<Page> {
  const served = await serve(game ?? (await tempGame()));
  onTestFinished(() => served.stop());
  return openConsole(browser, served, { userAgent });
}

async function command(page: Page, words: string): Promise<void> {
  await page.keyboard.press('Control+k');
  await page.getByRole('combobox', { name: 'Find a command' }).fill(words);
  await page.keyboard.press('Enter');
  await page.getByRole('dialog', { name: 'Commands and keys' }).waitFor({ state: 'detached' });
}

/** A press as a Mac's browser reports it with Option held. If the page lets it through, it types `key`. */
async function withOption(page: Page, key: string, code: string, windowsVirtualKeyCode: number): Promise<void> {
  const input = await page.context().newCDPSession(page);
  const press = { key, code, windowsVirtualKeyCode, modifiers: 1 };
  await input.send('Input.dispatchKeyEvent', { type: 'keyDown', text: key, ...press });
  await input.send('Input.dispatchKeyEvent', { type: 'keyUp', ...press });
}

test('on a Mac a key does what is written on it, and Option still types', async () => {
  const page = await open('Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Chrome/140.0.0.0');
  await resolveAnyway(page, 1);
  await withOption(page, '‹', 'KeyZ', 87);
  await page.getByRole('button', { name: 'Weapons free' }).getByText('⌃ W').waitFor();
  await page.keyboard.press('Control+l');
  const line = page.getByRole('textbox', { name: 'Orders' });
  await line.fill('X 3');
  await withOption(page, '@', 'KeyL', 50);
  await withOption(page, '#', 'Digit3', 51);
  expect(await line.inputValue()).toBe('X 3@#');
  await turnOpens(page, 2);
  expect(await page.getByRole('button', { name: /shout/ }).count()).toBe(0);
});

test('the list of commands records a shout, resolves and undoes, and leaves a half-typed card alone', async () => {
  const page = await open();
  await typeKeys(page, 'val\t1');
  await command(page, 'weapons');
  await page.getByRole('button', { name: 'Weapons free' }).waitFor();
  await page.keyboard.press('Alt+Numpad1');
  await command(page, 'record a shout red');
  await page.getByText('Red is number 1 at the desk.').waitFor();
  await typeKeys(page, '5');
  expect(await entryBox(page, 'bearing').inputValue()).toBe('15');

  await pressKeys(page, 'Enter', 'Control+k', 'f', 'i', 'r', 'e');
  expect(await page.getByRole('option', { selected: true }).filter({ hasText: 'Desk' }).count()).toBe(1);
  expect(await accessibilityProblems(page)).toEqual([]);
  await pressKeys(page, 'Escape', 'F9');
  await page.getByRole('button', { name: 'Resolve turn 1' }).click();
  await turnOpens(page, 2);
  await command(page, 'undo');
  await turnOpens(page, 1);
});

test("at the desk a ship's name chooses its lasers, and never a warhead", async () => {
  const game = await tempGame();
  await cliOk(['orders', game, '-'], { input: 'Valiant: release T1-T2' });
  await cliOk(['resolve', game]);
  const page = await open(undefined, game);
  await page.keyboard.press('Alt+w');
  await page.getByRole('button', { name: 'Weapons free' }).waitFor();
  await pressKeys(page, 'Alt+1', 'Alt+f');
  const weapon = page.getByRole('listbox', { name: 'Weapon' });
  await weapon.pressSequentially('val');
  expect(await weapon.inputValue()).toBe('Valiant:fire');
  await weapon.blur();
  await weapon.pressSequentially('t2');
  expect(await weapon.inputValue()).toBe('Valiant T2:detonate');
});

test('an export says that it is under way, until its file is saved', async () => {
  const page = await open();
  const progress = page.getByText(/^Making the export/);
  await page.route('**/replay/export*', async (route) => {
    await progress.waitFor();
    await route.continue();
  });
  await command(page, 'export');
  expect(await downloaded(page, () => page.getByRole('button', { name: /^Workbook/ }).click())).toMatch(/truth\.xlsx$/);
  await progress.waitFor({ state: 'detached' });
});
