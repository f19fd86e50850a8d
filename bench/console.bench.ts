import type { Page } from 'playwright-core';
import { withBrowser } from '../test/support/browser';
import { serve } from '../test/support/cli';
import { eventGameFile, gridCell, openConsole, rowChanges, saved, typeKeys } from '../test/support/console';
import { eventOrders, eventGame } from '../test/support/games';
import { median, type Measure } from './measure';

const FRAME_MS = 16;

/** Gives the script time of each key in a text, by the page's own thread clock, which other work does not inflate. */
async function keyTimer(page: Page): Promise<(keys: string) => Promise<number[]>> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const scriptMs = async () => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return 1000 * (metrics.find(({ name }) => name === 'ScriptDuration')?.value ?? NaN);
  };
  return async (keys) => {
    const times: number[] = [];
    for (const key of keys) {
      const before = await scriptMs();
      await typeKeys(page, key);
      await page.evaluate('new Promise(requestAnimationFrame)');
      times.push((await scriptMs()) - before);
    }
    return times;
  };
}

const percentile95 = (times: readonly number[]): number =>
  times.toSorted((a, b) => a - b)[Math.floor(times.length * 0.95)] ?? NaN;

async function measure(page: Page): Promise<Measure[]> {
  const timeKeys = await keyTimer(page);
  const card: number[] = [];
  const saves: number[] = [];
  for (let team = 1; team <= 6; team++) {
    card.push(...(await timeKeys(`lance ${team}\t315\t-15\t1.1\t2\tm`)));
    saves.push(...(await timeKeys('\n')));
    await saved(page, `Card for Lance ${team}`);
  }
  const salvo = await timeKeys('arrow 7 t1-3\t315\t-15\tm');
  const redrawn = await rowChanges(page, () => typeKeys(page, 'ax\t\t3'));
  await page.keyboard.press('Escape');

  await page.keyboard.press('Alt+l');
  const line = await timeKeys('Shield 7: h 95 -15 b 1.1 s 2 r max');

  await page.keyboard.press('Alt+g');
  await page.getByLabel('Team shown').selectOption('Team 1');
  await page.getByLabel('Team shown').selectOption('');
  await gridCell(page, 'Shield 1', 'scan').click();
  const others = await rowChanges(page, async () => {
    await typeKeys(page, '3\n');
    await saved(page, 'Card for Shield 1');
  });

  const ms = (name: string, value: number, limit?: number): Measure => ({ name, value, unit: 'ms', limit });
  return [
    ms('Keystroke to preview, script time, median (12 teams, 150 vessels)', median(card), FRAME_MS),
    ms('Keystroke to preview, 95th percentile', percentile95(card), FRAME_MS),
    ms('Keystroke in a salvo of three, median', median(salvo), FRAME_MS),
    ms('Keystroke in the one-line entry, 95th percentile', percentile95(line), FRAME_MS),
    ms('Enter, until the next card is in hand, median', median(saves)),
    { name: 'Rows redrawn by typing a card', value: redrawn.length, unit: 'rows', limit: 0 },
    { name: 'Rows redrawn by typing in a cell and saving it', value: others.length, unit: 'rows', limit: 1 },
  ];
}

export default async function bench(): Promise<Measure[]> {
  const served = await serve(await eventGameFile());
  return withBrowser(served, async (browser) => {
    // The first turn releases everything, so that all 150 vessels are in play.
    const commands = [eventOrders(eventGame({ turns: 0 })), { type: 'resolve' }];
    await served.api('game/commands', { commands, turn: 1, key: 'release' });
    const page = await openConsole(browser, served);
    await page.getByText('150 in play').waitFor();
    return measure(page);
  });
}
