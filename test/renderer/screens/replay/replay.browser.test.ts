import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ALL_FORMATS, BufferSource, Input } from 'mediabunny';
import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { present } from '../../../../src/shared/base/core/result';
import { cruisers } from '../../../support/battles';
import { accessibilityProblems, launchBrowser, openPage, pageErrors } from '../../../support/browser';
import { cliOk, tempFolder, tempGame } from '../../../support/cli';
import { PAINTS, spotsIn, spotsOnCanvas, type Spot } from './pixels';

const AWKWARD = '</script><img src=x onerror=alert(1)>';
const ship = (name: string, at: number[], more = {}) => [{ name, design: 'Cruiser', at, ...more }];

// Three ships, too far apart to see each other.
const SCENARIO = cruisers(
  {},
  {
    name: `Battle of ${AWKWARD}`,
    teams: [
      { name: 'Green', colour: PAINTS.green, vessels: ship('Origin', [0, 0, 0]) },
      { name: 'Magenta', colour: PAINTS.magenta, vessels: ship('Eastern', [400, 0, 0]) },
      { name: 'Cyan', colour: PAINTS.cyan, vessels: ship(AWKWARD, [100, 200, 120]) },
    ],
  },
);

let browser: Browser;
let page: Page;
const urls = { truth: '', green: '' };

beforeAll(async () => {
  const folder = tempFolder();
  writeFileSync(join(folder, 'scenario.yaml'), JSON.stringify(SCENARIO));
  const game = await tempGame(join(folder, 'scenario.yaml'));
  await cliOk(['orders', game, '-'], { input: `${AWKWARD}: release T1` });
  await cliOk(['resolve', game]);
  await cliOk(['export', game, '--format', 'html', '--out', join(folder, 'truth.html')]);
  await cliOk(['export', game, '--format', 'html', '--team', 'Green', '--out', join(folder, 'green.html')]);
  urls.truth = pathToFileURL(join(folder, 'truth.html')).href;
  urls.green = pathToFileURL(join(folder, 'green.html')).href;
  browser = await launchBrowser();
});

afterEach(async () => {
  expect(pageErrors(page)).toEqual([]);
  await page.close();
});

afterAll(() => browser.close());

/** Offline, and with reduced motion unless told otherwise, so that the camera is where it was sent at once. */
async function open(url: string, reducedMotion: 'reduce' | 'no-preference' = 'reduce'): Promise<void> {
  page = await openPage(browser, url, { offline: true, reducedMotion, viewport: { width: 900, height: 620 } });
  await page.getByRole('application').waitFor();
}

/** Where the third ship is drawn, in k across and up from Origin, taking Origin to Eastern as 400k. */
function chartOf({ green, magenta, cyan }: Record<keyof typeof PAINTS, Spot | null>): number[] {
  if (!green || !magenta || !cyan) return [];
  const perPixel = 400 / (magenta.x - green.x);
  const twenties = (pixels: number): number => Math.round((pixels * perPixel) / 20) * 20 + 0;
  return [twenties(cyan.x - green.x), twenties(green.y - cyan.y), twenties(magenta.y - green.y)];
}

const status = (): Promise<string> => page.locator('.scene').getByRole('status').innerText();

async function save(item: string): Promise<Buffer> {
  await page.getByRole('button', { name: 'Save' }).click();
  const saved = page.waitForEvent('download', { timeout: 100_000 });
  await page.getByRole('menuitem', { name: item }).click();
  return readFileSync(await (await saved).path());
}

test('the exported file opens offline, and its canvas shows the vessels where they belong', async () => {
  await open(urls.truth);
  await page.keyboard.press('t');
  await expect.poll(async () => chartOf(await spotsOnCanvas(page))).toEqual([100, 200, 0]);

  await page.keyboard.press('s');
  for (let quarter = 0; quarter < 6; quarter++) await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('a');
  await expect.poll(async () => chartOf(await spotsOnCanvas(page))).toEqual([100, 120, 0]);
  expect(
    await page.evaluate(
      () => performance.getEntriesByType('resource').filter(({ name }) => !name.startsWith('data:')).length,
    ),
  ).toBe(0);
});

test('it plays, steps and captions, and a name stays text', async () => {
  await open(urls.truth, 'no-preference');
  expect(await page.getByRole('heading', { level: 1 }).innerText()).toBe(`Battle of ${AWKWARD}`);
  expect(await page.getByRole('log').innerText()).toBe(`${AWKWARD} releases T1.`);
  expect(await page.getByRole('button', { name: 'Director' }).getAttribute('aria-pressed')).toBe('true');

  await page.keyboard.press('Space');
  await page.getByText('Turn 2 of 2').waitFor();
  await page.getByRole('button', { name: 'Play' }).waitFor();
  await page.keyboard.press(',');
  await page.keyboard.press(',');
  await page.getByText('Turn 1 of 2').waitFor();

  await page.keyboard.press('r');
  await page.getByRole('img', { name: `${AWKWARD} was never seen` }).waitFor();
  expect(await page.locator('img').count()).toBe(0);
  expect(await accessibilityProblems(page)).toEqual([]);
});

test('a double click on a switch or on Play acts once', async () => {
  await open(urls.truth, 'no-preference');
  for (const name of ['Ships only', 'Debrief']) {
    await page.getByRole('button', { name }).dblclick();
    expect(await page.getByRole('button', { name }).getAttribute('aria-pressed')).toBe('true');
  }
  await page.getByRole('button', { name: 'Play' }).dblclick();
  await page.getByText('Turn 2 of 2').waitFor();
});

test('captions and titles stand clear of the scene, on a laptop and on a phone', async () => {
  await open(urls.truth);
  const boxOf = async (selector: string) =>
    present((await page.locator(selector).boundingBox()) ?? undefined, selector);
  for (const width of [900, 360]) {
    await page.setViewportSize({ width, height: 620 });
    const scene = await boxOf('.scene');
    for (const words of ['.replay-captions p', '.replay-turn']) {
      expect((await boxOf(words)).y).toBeGreaterThanOrEqual(scene.y + scene.height);
    }
  }
});

test('a team’s viewpoint, and a team’s file, show only what it knew', async () => {
  const onlyGreen = { green: expect.anything(), magenta: null, cyan: null };
  await open(urls.truth);
  await page.getByLabel('Viewpoint').selectOption({ label: 'Green' });
  await expect.poll(() => spotsOnCanvas(page)).toEqual(onlyGreen);
  await page.getByRole('button', { name: 'Over the truth' }).click();
  await expect.poll(async () => (await spotsOnCanvas(page)).cyan).not.toBeNull();

  await page.goto(urls.green);
  await page.getByText('As Green knew it').waitFor();
  await expect.poll(() => spotsOnCanvas(page)).toEqual(onlyGreen);
  expect(await page.getByLabel('Viewpoint').count()).toBe(0);
});

test('the measuring line works by keyboard and by mouse', async () => {
  await open(urls.truth);
  for (const key of ['t', 'n', 'm', 'n']) await page.keyboard.press(key);
  await expect.poll(status).toContain('400k, 90°, +0°');
  await expect.poll(async () => (await spotsOnCanvas(page)).cyan).not.toBeNull();
  await page
    .getByRole('application')
    .click({ position: present((await spotsOnCanvas(page)).cyan ?? undefined, 'ship') });
  await expect.poll(status).toContain('254k, 27°, +28°');
});

test('without its graphics context it carries on flat, says why, and recovers', async () => {
  await open(urls.truth);
  await expect.poll(async () => (await spotsOnCanvas(page)).green).not.toBeNull();
  const switches = await page.evaluateHandle(() =>
    document.querySelector('canvas')?.getContext('webgl2')?.getExtension('WEBGL_lose_context'),
  );
  await switches.evaluate((context) => context?.loseContext());
  await expect.poll(status).toContain('graphics context was lost');
  const spots = async () => spotsIn(page, await page.locator('.scene').screenshot());
  await expect.poll(async () => Object.values(await spots()).filter(Boolean).length).toBe(3);

  await switches.evaluate((context) => context?.restoreContext());
  await expect.poll(status).toBe('');
  await expect.poll(async () => chartOf(await spotsOnCanvas(page))).toEqual([100, 200, 0]);
});

test('it saves a picture of the view, and a video as long as the replay', async () => {
  await open(urls.truth);
  const picture = await spotsIn(page, await save('Picture'));
  expect(Object.values(picture).filter(Boolean)).toHaveLength(3);

  const seconds = Number(await page.getByRole('slider').getAttribute('max'));
  await page.getByLabel('Speed').selectOption('8');
  const video = new Input({ source: new BufferSource(await save('Video')), formats: ALL_FORMATS });
  expect(await video.computeDuration()).toBeCloseTo(seconds / 8, 1);
  expect((await video.getPrimaryVideoTrack())?.displayWidth).toBe(900);
});

test.each([
  { width: 360, height: 700 },
  { width: 700, height: 360 },
])('on a phone of $width by $height, no button covers the scene and no caption is cut through', async (viewport) => {
  page = await openPage(browser, urls.truth, { offline: true, reducedMotion: 'reduce', viewport, hasTouch: true });
  await page.getByRole('log').getByText('releases').waitFor();
  const boxOf = async (selector: string) =>
    present((await page.locator(selector).boundingBox()) ?? undefined, selector);
  const [buttons, scene] = [await boxOf('.scene-buttons'), await boxOf('.scene-overlay')];
  expect(buttons.y + buttons.height).toBeLessThanOrEqual(scene.y);

  // Three long captions are more than the band can hold.
  const shown = await page.getByRole('log').evaluate((log) => {
    const first = log.firstElementChild as HTMLElement;
    first.textContent = 'Reaver T1 detonates: Valiant T1, Valiant T2 and 5 more destroyed.';
    log.append(first.cloneNode(true), first.cloneNode(true));
    const band = log.getBoundingClientRect();
    const boxes = [...log.children].map((caption) => caption.getBoundingClientRect());
    return boxes
      .filter(({ left }) => left < band.right)
      .map(({ top, bottom }) => top >= band.top - 1 && bottom <= band.bottom + 1);
  });
  expect(new Set(shown)).toEqual(new Set([true]));
});
