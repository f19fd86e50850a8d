import { join } from 'node:path';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterEach, beforeAll, expect } from 'vitest';
import { chooseItem, launchBrowser, openControl, pageErrors } from './browser';
import { serve, tempFolder, type Served } from './cli';
import { pagesIn, standInPrinter } from './read-pdf';

/** One server and browser for a file of tests, and for each test a fresh profile in which nothing may throw. */
export function workshop() {
  let browser: Browser;
  let served: Served;
  const pages: Page[] = [];
  const printer = standInPrinter();
  beforeAll(async () => {
    served = await serve(undefined, { env: printer.env });
    return () => served.stop();
  });
  beforeAll(async () => {
    browser = await launchBrowser();
    return () => browser.close();
  });
  afterEach(async () => {
    const errors = pages.flatMap(pageErrors);
    await Promise.all(pages.splice(0).map((page) => page.context().close()));
    expect(errors).toEqual([]);
  });
  return {
    served: () => served,
    printer,
    async open(path: string, options?: BrowserContextOptions): Promise<Page> {
      const page = await openControl(browser, served, path, options);
      pages.push(page);
      return page;
    },
  };
}

export const press = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true }).click();

export const box = (page: Page, name: string) => page.getByLabel(name, { exact: true });

export const openTab = (page: Page, name: string) => page.getByRole('tab', { name, exact: true }).click();

export async function pick(page: Page, menu: string, item: string | RegExp): Promise<void> {
  await press(page, menu);
  await chooseItem(page, item);
}

/** The path of the file that `act` downloads. */
export async function downloaded(page: Page, act: () => Promise<unknown>): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent('download'), act()]);
  const path = join(tempFolder(), download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

export async function upload(page: Page, act: () => Promise<unknown>, ...paths: string[]): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), act()]);
  await chooser.setFiles(paths);
}

/** Each page's words, with single spaces. */
export const pdfPages = (pdf: Uint8Array): string[] =>
  pagesIn(pdf, '-layout').map((text) => text.replace(/\s+/g, ' ').trim());

export const wordsOf = async (page: Page, name: string): Promise<string> =>
  (await box(page, name).innerText()).replace(/\s+/g, ' ');
