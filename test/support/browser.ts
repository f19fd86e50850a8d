import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import axe from 'axe-core';
import { chromium, type Browser, type BrowserContext, type BrowserContextOptions, type Page } from 'playwright-core';
import type { Served } from './cli';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const ELSEWHERE = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
];

const FLAGS = [
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-first-run',
];

function chromiumPath(): string {
  const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const found = process.env.CHROMIUM_PATH ?? [...onPath, ...ELSEWHERE].find((path) => existsSync(path));
  if (!found) throw new Error('The browser tests need Chromium or Chrome: install one, or set CHROMIUM_PATH.');
  return found;
}

export const launchBrowser = (): Promise<Browser> => chromium.launch({ executablePath: chromiumPath(), args: FLAGS });

const errors = new WeakMap<Page, string[]>();

/** A page in a browser profile of its own, as a stranger to the server. */
export async function openPage(browser: Browser, url: string, options: BrowserContextOptions = {}): Promise<Page> {
  return openWindow(await browser.newContext({ viewport: { width: 1366, height: 768 }, ...options }), url);
}

/** Another window of a profile, which has its cookies and what it has stored. */
export async function openWindow(profile: BrowserContext, url: string): Promise<Page> {
  const page = await profile.newPage();
  const thrown: string[] = [];
  errors.set(page, thrown);
  page.on('pageerror', (error) => thrown.push(error.message));
  page.on('console', (line) => line.text().includes('Content Security Policy') && thrown.push(line.text()));
  page.setDefaultTimeout(45_000);
  await page.goto(url);
  return page;
}

/** For scripts and benchmarks: however `work` ends, the browser is closed and the server stopped. */
export async function withBrowser<T>(served: Served, work: (browser: Browser) => Promise<T>): Promise<T> {
  try {
    const browser = await launchBrowser();
    return await work(browser).finally(() => browser.close());
  } finally {
    await served.stop();
  }
}

/** One of Control's screens. */
export const openControl = (browser: Browser, served: Served, path = '/', options?: BrowserContextOptions) =>
  openPage(browser, `${served.origin}${path}#control=${served.secret}`, options);

/** From the open menu. An item runs on a timer once its menu has gone, and the next step must not get in before it. */
export async function chooseItem(page: Page, name: string | RegExp): Promise<void> {
  await page.getByRole('menuitem', { name }).click();
  await page.getByRole('menu').waitFor({ state: 'detached' });
  await page.waitForFunction(() => new Promise((ran) => requestAnimationFrame(() => setTimeout(ran, 0, true))));
}

/** What a page has thrown so far, and what its security policy has blocked. */
export const pageErrors = (page: Page): readonly string[] => errors.get(page) ?? [];

async function axeProblems(page: Page, options: axe.RunOptions = {}): Promise<string[]> {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(
    (given) => (window as unknown as { axe: typeof axe }).axe.run(given),
    options,
  );
  return violations.map(({ id, help, nodes }) => `${id}: ${help} (${nodes.map(({ target }) => target).join(' | ')})`);
}

/** One line for each of axe's findings on the page as it stands. */
export const accessibilityProblems = (page: Page): Promise<string[]> => axeProblems(page);

/** The findings that depend on colour, in a theme that is put on only for the check. */
export async function contrastProblems(page: Page, theme: 'dark' | 'light'): Promise<string[]> {
  const wear = (name: string) => page.evaluate((it) => void (document.documentElement.dataset.theme = it), name);
  const own = (await page.locator('html').getAttribute('data-theme')) ?? 'dark';
  await wear(theme);
  const problems = await axeProblems(page, { runOnly: ['color-contrast', 'link-in-text-block'] });
  await wear(own);
  return problems;
}
