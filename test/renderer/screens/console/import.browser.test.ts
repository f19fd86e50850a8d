import type { Page } from 'playwright-core';
import { beforeAll, expect, test } from 'vitest';
import { loadDesigns } from '../../../../src/main/files/designs';
import type { Game } from '../../../../src/shared/model/game/game';
import { openControl, pageErrors } from '../../../support/browser';
import { serve, tempGame, type Served } from '../../../support/cli';
import { openFromTools } from '../../../support/console';
import { sampleText, vesselIn } from '../../../support/games';
import { refusalOf, workbookOf } from '../../../support/readers';
import { expectAccessible, sharedBrowser } from './rig';

const browser = sharedBrowser();
let served: Served;
let page: Page;

beforeAll(async () => {
  served = await serve(await tempGame());
  page = await openControl(browser(), served);
  return () => served.stop();
});

const dialog = () => page.getByRole('dialog');
const understood = () => dialog().getByRole('region', { name: 'What was understood' }).innerText();
const cardOf = async (name: string) => vesselIn((await (await served.api('game')).json()) as Game, name).card;

const openTool = () => openFromTools(page, 'Import orders');

async function choose(name: string, bytes: Uint8Array): Promise<void> {
  const chooser = page.waitForEvent('filechooser');
  await dialog().getByRole('button', { name: 'Choose a file' }).click();
  await (await chooser).setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(bytes) });
}

test('pasted cells are previewed, survive Escape, and change nothing until they are applied', async () => {
  await openTool();
  const cells =
    'Timestamp\tVessel\tBearing\tBurn\n10:00\tValiant\t90\t2\n10:01\tMarauder\t113\t9\n10:02\tvaliant\t95°\t1,1';
  await dialog().getByRole('textbox').fill(cells);
  await expect.poll(understood).toContain('heading 95, burn 1.1');
  expect(await understood()).toContain('passed over');
  expect(await dialog().getByRole('region', { name: 'Outcome' }).innerText()).toMatch(/new card.*Warning/s);
  await expectAccessible(page);
  expect(await cardOf('Valiant')).toBeUndefined();

  await page.keyboard.press('Escape');
  await openTool();
  await expect.poll(understood).toContain('heading 95, burn 1.1');
  await page.keyboard.press('Control+Enter');
  await dialog().waitFor({ state: 'detached' });
  expect(await cardOf('Valiant')).toEqual({ turn: { bearing: 95 }, thrust: { burn: 1.1 } });
});

test('a form is mended by presses, and only its new rows are read the next time', async () => {
  const form = 'Timestamp,Vessel,Scan,Lucky number\n1/5/2026 12:00:00,Valient,1,7\n';
  await openTool();
  await dialog().getByRole('textbox').fill(form);
  await dialog().getByRole('button', { name: 'Skip column D' }).click();
  await dialog().getByRole('button', { name: 'Read as “Valiant”' }).click();
  await dialog().getByRole('button', { name: 'Apply 1 order' }).click();
  await dialog().waitFor({ state: 'detached' });
  expect(await cardOf('Valiant')).toEqual({ scan: 1 });

  await openTool();
  await dialog().getByRole('textbox').fill(form.replace('Valient', 'Valiant'));
  await expect.poll(understood).toContain('entered already');
  await page.keyboard.press('Escape');
});

test("a workbook's wrong cell is named, and can be put right in place", async () => {
  await openTool();
  await choose('broken.xlsx', new Uint8Array([0x50, 0x4b, 3, 4, 0]));
  await expect.poll(understood).toContain('broken.xlsx');

  const rows = [['Orders'], ['vessel', 'scan'], ['Marauder', 4]];
  await choose('red.xlsx', await workbookOf((workbook) => workbook.addWorksheet('Cards').addRows(rows)));
  await expect.poll(understood).toContain('red.xlsx, row 3, cell B3: A scan is');
  const apply = dialog().getByRole('button', { name: 'Apply' });
  expect(await apply.isDisabled()).toBe(true);

  const text = dialog().getByRole('textbox');
  await text.fill((await text.inputValue()).replace('4', '3'));
  await dialog().getByLabel('Orders from').selectOption('Blue');
  await expect.poll(understood).toContain('There is no vessel "Marauder"');
  await dialog().getByLabel('Orders from').selectOption('Red');
  await apply.click();
  await expect.poll(() => cardOf('Marauder')).toMatchObject({ scan: 3 });
  expect(pageErrors(page)).toEqual([]);
});

test("the design workbook that the server gives holds none of the scenario's designs", async () => {
  const answer = await served.api('files/design-workbook', { yaml: sampleText('first-contact.yaml') });
  expect(refusalOf(loadDesigns(new Uint8Array(await answer.arrayBuffer()))).cause).toBe('no-designs');
});
