import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { beforeAll, expect, test } from 'vitest';
import { present } from '../../../../src/shared/base/core/result';
import { cruisers } from '../../../support/battles';
import { openControl } from '../../../support/browser';
import { cliOk, serve, tempFolder, tempGame, type Served } from '../../../support/cli';
import { gridCell } from '../../../support/console';
import { PAINTS, spotsIn, spotsOnCanvas } from '../replay/pixels';
import { sharedBrowser, watched } from './rig';

const SCENARIO = cruisers(
  {},
  {
    teams: [
      { name: 'Green', colour: PAINTS.green, vessels: [{ name: 'Western', design: 'Cruiser', at: [-200, 0, 0] }] },
      { name: 'Magenta', colour: PAINTS.magenta, vessels: [{ name: 'Eastern', design: 'Cruiser', at: [200, 0, 0] }] },
    ],
  },
);

const browser = sharedBrowser();
let served: Served;
let page: Page;
let game: string;

beforeAll(async () => {
  const scenario = join(tempFolder(), 'scenario.yaml');
  writeFileSync(scenario, JSON.stringify(SCENARIO));
  game = await tempGame(scenario);
  served = await serve(game);
  return () => served.stop();
});

const status = (): Promise<string> => page.locator('.scene').getByRole('status').innerText();

test('the overview and the spreadsheet share their selection', async () => {
  page = await watched(openControl(browser(), served, '/', { reducedMotion: 'reduce' }));
  await expect.poll(async () => (await spotsOnCanvas(page)).magenta, { timeout: 60_000 }).not.toBeNull();
  const position = present((await spotsOnCanvas(page)).magenta ?? undefined, 'Eastern');
  await page.getByRole('application').click({ position });
  await page.locator('.ag-row-selected[row-id="Eastern"]').first().waitFor();

  await gridCell(page, 'Western', 'vessel').click();
  await expect.poll(status).toContain('Western selected');
});

test('without WebGL the console carries on with a flat plot, and says why', async () => {
  page = await watched(openControl(browser(), served, '/manual'));
  await page.addInitScript(`
    const getContext = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind.startsWith('webgl') ? null : getContext.call(this, kind, ...rest);
    };`);
  await page.goto(`${served.origin}/#control=${served.secret}`);
  await expect.poll(status).toContain('no WebGL');
  const { green, magenta } = await spotsIn(page, await page.locator('.scene').screenshot());
  expect(magenta?.x).toBeGreaterThan((green?.x ?? Infinity) + 100);
});

test('the replay screen follows the open game, and exports a team’s viewpoint', async () => {
  page = await watched(
    openControl(browser(), served, '/replay', {
      reducedMotion: 'reduce',
      viewport: { width: 900, height: 500 },
    }),
  );
  await page.getByText('Turn 1 of 1').waitFor();
  await cliOk(['resolve', game]);
  await page.getByText('Turn 1 of 2').waitFor();

  await page.getByLabel('Viewpoint').selectOption({ label: 'Magenta' });
  await page.getByText('As Magenta knew it').waitFor();
  await page.getByRole('button', { name: 'Save' }).click();
  const saved = page.waitForEvent('download');
  await page.getByRole('menuitem', { name: 'Replay in one file (HTML): what Magenta knew' }).click();
  expect((await saved).suggestedFilename()).toBe('Skirmish - Magenta.html');
});
