import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { openPage } from '../../../support/browser';
import { cliOk, tempFolder } from '../../../support/cli';

export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };

export async function practiceFile(): Promise<string> {
  const path = join(tempFolder(), 'practice.html');
  await cliOk(['practice', '--out', path]);
  return path;
}

/** The page as a player has it: a file, and no network. */
export const openPractice = (browser: Browser, path: string, options: BrowserContextOptions = PHONE): Promise<Page> =>
  openPage(browser, pathToFileURL(path).href, { ...options, offline: true });

/** It waits out the moment in which a screen that has just changed ignores presses. */
export async function tap(page: Page, name: string | RegExp): Promise<void> {
  await page.locator('[data-guarded=true]').first().waitFor({ state: 'detached' });
  await page.getByRole('button', { name, exact: true }).last().click();
}

/** A practice battle draws its seed from here, and a test must fight the same battle every time. */
export const SAME_SEED = 'void (crypto.getRandomValues = (numbers) => numbers.fill(7))';

export async function startBattle(page: Page, scenario: string): Promise<void> {
  await page.evaluate(SAME_SEED);
  await page.getByLabel('Scenario').first().selectOption(scenario);
  await tap(page, 'Start the battle');
  await page.getByRole('group', { name: 'On the plot' }).waitFor();
}
