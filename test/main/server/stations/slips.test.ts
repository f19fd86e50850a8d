import { expect, onTestFinished, test, vi } from 'vitest';
import { choosePrinter } from '../../../../src/main/print/printer';
import { tempFolder } from '../../../support/cli';
import { inkInMargins, overlapsIn, pagesIn, standInPrinter, textIn } from '../../../support/read-pdf';
import { skirmish } from '../../../support/stations';

const TEAMS = ['Blue', 'Green', 'Red'];
const codesIn = (text: string) => text.match(/\b[A-Z2-9]{4}-[A-Z2-9]{4}\b/g);

test("each slip is on a leaf of its own, with the address and that team's code alone", async () => {
  const hall = await skirmish();
  const pdf = new Uint8Array(await (await hall.control('stations/slips.pdf')).arrayBuffer());
  const pages = pagesIn(pdf);
  TEAMS.forEach((team, leaf) => {
    const text = pages.slice(2 * leaf, 2 * leaf + 2).join();
    expect(text).toContain(team);
    expect(text).toContain(`${hall.origin}/station`);
    expect(codesIn(text)).toEqual([hall.codeOf(team)]);
  });
  expect([overlapsIn(pdf), inkInMargins(pdf, 20)]).toEqual([[], []]);
});

test('each slip is printed as a job of its own, once a printer is chosen', async () => {
  const printer = standInPrinter();
  vi.stubEnv('PATH', printer.env.PATH);
  vi.stubEnv('CONTACT_RED_HOME', tempFolder());
  onTestFinished(() => void vi.unstubAllEnvs());
  const hall = await skirmish();
  expect(await (await hall.control('stations/print', {})).json()).toMatchObject({ refusal: { cause: 'no-printer' } });
  choosePrinter({ printer: 'Hall', paper: 'letter' });
  expect(await (await hall.control('stations/print', {})).json()).toEqual({ queued: 3 });
  expect(printer.jobs().map(({ pdf }) => codesIn(textIn(pdf)))).toEqual(TEAMS.map((team) => [hall.codeOf(team)]));
});
