import { expect, test } from 'vitest';
import { versionOf } from '../../../../src/main/session/notes/print-log';
import type { Sheet } from '../../../../src/shared/team/sheet/sheet';
import { sheetsOf } from '../../../../src/shared/team/sheet/sheets-of';
import type { Phone } from '../../../support/phone';
import { skirmish, type TestHall } from '../../../support/stations';

/** Turn 2, in which Valiant should have been making more energy than it was. No other ship's sheet shows that. */
async function amended(): Promise<TestHall> {
  const hall = await skirmish();
  hall.resolve();
  const correction = { turn: 1, text: 'Valiant: reactor 5' };
  const { seen } = await (await hall.control('amend/preview', correction)).json();
  expect((await hall.control('amend', { ...correction, seen, how: 'rewrite' })).status).toBe(200);
  return hall;
}

const marksAt = ({ state }: Phone): boolean[] =>
  sheetsOf(state.view, { corrected: state.corrected }).map(({ corrected }) => corrected);

async function tell(hall: TestHall, phone: Phone): Promise<void> {
  hall.session.run([{ type: 'message', team: phone.state.view.team, text: 'Pizza' }]);
  await phone.until(({ view }) => view.news.some(({ text }) => text === 'Pizza'));
}

test('a station is told of its own amended sheet, until that is undone or the turn is over', async () => {
  const hall = await amended();
  const [blue, green] = await Promise.all([hall.join('Blue'), hall.join('Green')]);
  expect([blue, green].map(marksAt)).toEqual([[true], [false]]);
  expect(green.updates.join()).toContain('"corrected":[]');

  hall.session.undo();
  await expect.poll(() => marksAt(blue)).toEqual([false]);
  hall.session.redo();
  await expect.poll(() => marksAt(blue)).toEqual([true]);
  hall.resolve();
  await blue.until(({ view }) => view.turn === 3);
  expect(marksAt(blue)).toEqual([false]);
});

test("later news marks no sheet of a team that another's amendment left alone", async () => {
  const hall = await amended();
  const green = await hall.join('Green');
  await tell(hall, green);
  const toHand = async (team: string): Promise<Sheet[]> =>
    (await hall.control(`print/sheets?team=${team}&turn=2`)).json();
  expect(await Promise.all(['Blue', 'Green'].map(toHand))).toMatchObject([
    [{ corrected: true }],
    [{ corrected: false }],
  ]);
  expect(marksAt(green)).toEqual([false]);
});

test('news since a sheet was printed does not mark it on a station', async () => {
  const hall = await skirmish();
  const blue = await hall.join('Blue');
  hall.session.noteHandedOut(sheetsOf(blue.state.view).map(versionOf), 'printed');
  await tell(hall, blue);
  expect(marksAt(blue)).toEqual([false]);
});
