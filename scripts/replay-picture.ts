// Makes the manual's pictures of the replay from a battle that the computer plays. Build first, then:
// npx tsx scripts/replay-picture.ts [seed]
import { loadScenario } from '../src/main/files/scenarios';
import { playBattle } from '../src/shared/authoring/simulation/battle';
import { sum } from '../src/shared/base/core/lists';
import { storyOf } from '../src/shared/control/replay/stories';
import { CONTROL } from '../src/shared/model/team/audience';
import { frameAt } from '../src/shared/team/replay/frame';
import { spanOf, timelineOf, type ReplayTimeline } from '../src/shared/team/replay/timeline';
import { replayUrl, scrubTo } from '../test/renderer/screens/replay/page';
import { launchBrowser, openPage } from '../test/support/browser';
import { must } from '../test/support/games';

const SEED = process.argv[2] ?? '28';
const SETTLE_MS = 2500;

/** Finds the moment that has a large blast, with the most beams and vessels about it. */
function bestSecond(show: ReplayTimeline): number {
  const spectacle = (seconds: number): number => {
    const { markers, strokes = [] } = frameAt(show, seconds);
    return sum(strokes, ({ style, strength }) => (style === 'beam' ? strength : 0)) + markers.length / 10;
  };
  const blooms = show.timedBeats.filter(({ beat }) => beat.type === 'blast').map(({ seconds }) => seconds + 1.07);
  return blooms.reduce((best, seconds) => (spectacle(seconds) > spectacle(best) ? seconds : best), 0);
}

const { record } = playBattle(must(loadScenario('home-defence')), SEED);
const truth = storyOf(record, CONTROL);
const show = timelineOf(truth);
const url = await replayUrl([truth, ...truth.teams.map(({ name }) => storyOf(record, name))]);

const browser = await launchBrowser();
try {
  const page = await openPage(browser, url, { viewport: { width: 1600, height: 900 } });
  await scrubTo(page, bestSecond(show));
  await page.waitForTimeout(SETTLE_MS);
  await page.screenshot({ path: 'docs/images/replay.png' });

  await page.getByLabel('Viewpoint').selectOption({ label: 'Red' });
  await page.getByRole('button', { name: 'Over the truth' }).click();
  await page.getByRole('button', { name: 'Debrief' }).click();
  await scrubTo(page, spanOf(show, 3).moves + 0.2);
  await page.waitForTimeout(SETTLE_MS);
  await page.screenshot({ path: 'docs/images/debrief.png' });
} finally {
  await browser.close();
}
