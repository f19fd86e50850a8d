import { expect, test } from 'vitest';
import { cliOk, tempGame } from '../../../support/cli';
import { cardsIn, openConsole } from '../../../support/console';
import { expectAccessible, serveForTest, sharedBrowser, watched } from './rig';

const browser = sharedBrowser();

test("a post is read, mended and applied, and a team's sheet is copied as a post", async () => {
  const game = await tempGame();
  const page = await watched(openConsole(browser(), await serveForTest(game), { permissions: ['clipboard-read'] }));
  const forum = page.getByRole('dialog', { name: 'Forum' });
  await page.keyboard.press('Alt+u');
  await forum.getByLabel('A post, or the whole thread').fill('[b]Valiant:[/b] burn 1, scan 7');
  await forum.getByText('Say which team each post is from.').waitFor();
  await forum.getByRole('combobox', { name: 'From' }).selectOption('Blue');
  await forum.getByText('Mend or drop 1 flagged line.').waitFor();
  await expectAccessible(page);

  await forum.getByRole('textbox', { name: 'Line 1' }).fill('Valiant: burn 1, sacn 3');
  await page.keyboard.press('Enter');
  await forum.getByRole('button', { name: 'Read as “Valiant: burn 1, scan 3”' }).click();
  await forum.getByText('1 line to enter.').waitFor();
  expect(await forum.getByRole('region', { name: 'Outcome' }).innerText()).toMatch(/new card.*Red: no cards at all/s);
  expect(cardsIn(game)).toEqual([]);
  await forum.getByRole('button', { name: 'Apply to turn 1' }).click();
  await forum.getByText('Applied.').waitFor();
  expect(cardsIn(game)).toEqual(['Valiant: burn 1, scan 3']);
  await forum.getByRole('button', { name: 'Copy receipt' }).click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain('Valiant: burn 1, scan 3.');

  await forum.getByRole('tab', { name: 'Post the sheets' }).click();
  await forum.getByRole('row', { name: 'Red' }).getByRole('button', { name: 'Copy' }).click();
  const post = await page.evaluate(() => navigator.clipboard.readText());
  expect(post).toContain('Marauder');
  expect(post).not.toContain('Valiant');

  await cliOk(['resolve', game]);
  await cliOk(['amend', game, '--turn', '1', '-', '--yes'], { input: 'Marauder: burn 2' });
  await expect
    .poll(async () => {
      await forum.getByRole('row', { name: 'Red' }).getByRole('button', { name: 'Copy' }).click();
      return forum.getByLabel('Last copied').inputValue();
    })
    .toContain('CORRECTED');
  await expectAccessible(page);
});
