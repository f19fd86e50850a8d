import { expect, test } from 'vitest';
import type { Balance } from '../../../../src/shared/authoring/simulation/balance';
import { accessibilityProblems } from '../../../support/browser';
import { cliOk } from '../../../support/cli';
import { turnOpens } from '../../../support/console';
import { box, downloaded, openTab, pdfPages, pick, press, wordsOf, workshop } from '../../../support/workshop';

const { open, printer } = workshop();

test('six presses take a referee from the start screen to a printed turn 1 for six teams', async () => {
  const page = await open('/');
  await page.getByRole('link', { name: /^Scenario editor/ }).click();
  await press(page, 'Make the scenario');
  await press(page, 'Start a game');
  await press(page, 'Start turn 1');
  await turnOpens(page, 1);
  await press(page, 'Print sheets');
  await press(page, 'Save and print');
  await page.getByText(/sent to the printer/).waitFor();

  const pages = printer.jobs().flatMap(({ pdf }) => pdfPages(pdf));
  for (const ship of [
    'Blue Valiant',
    'Green Resolute',
    'Gold Intrepid',
    'Violet Sentinel',
    'Orange Audacious',
    'Teal Tempest',
  ]) {
    const sheet = pages.find((text) => text.startsWith(`${ship} Turn 1`));
    expect(sheet, ship).toMatch(/Alpha.*LOST|LOST.*Alpha/);
    expect(sheet).not.toContain('Marauder');
  }
});

test(
  'the balance panel can be cancelled, agrees with the command line, and opens a game in the replay',
  { timeout: 400_000 },
  async () => {
    const page = await open('/editor');
    await page.getByLabel('Two squadrons').check();
    await box(page, 'Teams of players').fill('2');
    await press(page, 'Make the scenario');
    await openTab(page, 'Balance');
    await box(page, 'Games to play').fill('100000');
    await press(page, 'Play the games');
    await page.getByText(/^[1-9]\d* of 100000$/).waitFor();
    await press(page, 'Cancel');
    await expect.poll(() => page.workers()).toEqual([]);

    await box(page, 'Games to play').fill('20');
    await box(page, 'Seed').fill('trial');
    await press(page, 'Play the games');
    const wins = await wordsOf(page, 'Wins by side');
    const file = await downloaded(page, () => pick(page, 'File', 'Save as a file'));
    const balance = JSON.parse(
      await cliOk(['simulate', file, '--games', '20', '--seed', 'trial', '--json']),
    ) as Balance;
    expect(balance.wins).toHaveLength(2);
    for (const { side, games } of balance.wins) expect(wins).toContain(`${side} ${games} ${games * 5}%`);
    expect(await accessibilityProblems(page)).toEqual([]);

    await openTab(page, 'Outline');
    await box(page, 'Points for each ship').fill('130');
    await openTab(page, 'Balance');
    await page.getByText('The scenario has changed since these games were played.').waitFor();
    await press(page, 'Next');
    await press(page, 'Watch game 20');
    await page.getByRole('application').waitFor();
    await press(page, 'Close');
    await page.getByText('16 to 20 of 20').waitFor();
  },
);
