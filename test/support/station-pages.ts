import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { accessibilityProblems, pageErrors } from './browser';

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export const turnTo = (page: Page, name: string) => page.getByRole('tab', { name }).click();
export const box = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });
export const sees = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();

/** Nothing on the page as it stands is inaccessible, wider than the screen, or has thrown. */
export async function expectSound(page: Page, name: string): Promise<void> {
  // Setting this to a folder keeps a picture of each page, to look at.
  const pictures = process.env.CONTACT_RED_PICTURES;
  if (pictures) await page.screenshot({ path: join(pictures, `${name}.png`) });
  const overflowing = await page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll('.station .tab-panel, .station .tab-list')]
      .filter((element) => element.scrollWidth > element.clientWidth)
      .map((element) => element.className),
  );
  const found = { page: name, overflowing, axe: await accessibilityProblems(page), errors: pageErrors(page) };
  expect.soft(found).toEqual({ page: name, overflowing: [], axe: [], errors: [] });
}
