import { afterEach, expect, test, vi } from 'vitest';
import { choosePrinter } from '../../../src/main/print/printer';
import type { Command } from '../../../src/shared/model/game/command';
import { standInPrinter, textIn } from '../../support/read-pdf';
import { skirmish, type TestHall } from '../../support/stations';

afterEach(() => void vi.unstubAllEnvs());

const burn = (k: number): Command => ({
  type: 'orders',
  orders: [{ type: 'card', vessel: 'Valiant', card: { thrust: { burn: k } } }],
});

const pdfText = async (hall: TestHall, query: string): Promise<string> =>
  textIn(Buffer.from(await (await hall.control(`print/pdf?${query}`)).arrayBuffer()));

async function printing() {
  const [hall, printer] = [await skirmish(), standInPrinter()];
  vi.stubEnv('PATH', printer.env.PATH);
  choosePrinter({ printer: 'Hall', paper: 'a4' });
  return { hall, printer };
}

async function amendment(hall: TestHall, how: string, text = 'Valiant: burn 0.5') {
  const { seen } = await (await hall.control('amend/preview', { turn: 1, text })).json();
  return { turn: 1, text, seen, how };
}

test.each(['sheets', 'cards', 'filled-cards', 'briefing', 'slip'])(
  "every team's %s leave out a captain's, which are given by name",
  async (kind) => {
    const { hall, printer } = await printing();
    hall.resolve();
    hall.session.run([
      { type: 'captain', team: 'Red', bot: 'hunter' },
      { type: 'message', team: 'Blue', text: 'Hold on.' },
      { type: 'message', team: 'Red', text: 'Marauder is to hold on.' },
    ]);
    expect(await pdfText(hall, `kind=${kind}`)).not.toContain('Marauder');
    expect(await pdfText(hall, `kind=${kind}&teams=Red`)).toContain('Marauder');
    await hall.control('print/jobs', { kind });
    const teams = printer.jobs().map(({ args }) => args[3]?.split(':')[0]);
    expect(teams).toContain('Blue');
    expect(teams).not.toContain('Red');
  },
);

test("a past turn's sheets, and the teams to reprint, leave out a team that a captain now plays", async () => {
  const hall = await skirmish();
  hall.resolve();
  hall.session.run([{ type: 'captain', team: 'Red', bot: 'hunter' }]);
  expect(await pdfText(hall, 'kind=sheets&turn=1')).not.toContain('Marauder');
  const { report } = await (await hall.control('amend/preview', { turn: 1, text: 'Valiant: burn 2' })).json();
  expect(report.rewrite.reprint).toContain('Blue');
  expect(report.rewrite.reprint).not.toContain('Red');
});

test('rewriting marks the changed sheets of every turn since', async () => {
  const hall = await skirmish();
  hall.resolve();
  hall.resolve();
  await hall.control('amend', await amendment(hall, 'rewrite'));
  const isMarked = async (turn: number) =>
    (await pdfText(hall, `kind=sheets&teams=Blue&turn=${turn}`)).includes('CORRECTED');
  expect([await isMarked(1), await isMarked(2), await isMarked(3)]).toEqual([false, true, true]);
});

test.each([
  { how: 'printed', marked: true },
  { how: 'saved', marked: true },
  { how: 'previewed', marked: false },
])(
  'a sheet $how before its turn was resolved again differently is due, and marked: $marked',
  async ({ how, marked }) => {
    const { hall } = await printing();
    const due = async () => (await (await hall.control('print/due')).json()).sheets;
    hall.resolve();
    if (how === 'printed') await hall.control('print/jobs', { kind: 'sheets', due: true });
    else await pdfText(hall, `kind=sheets&preview=${how === 'previewed'}`);
    expect((await due()) === 0).toBe(how === 'printed');
    hall.session.undo();
    hall.session.run([burn(2)]);
    hall.resolve();
    expect(await due()).toBeGreaterThan(0);
    const text = await pdfText(hall, 'kind=sheets&due=true&teams=Blue');
    expect([text.includes('Valiant'), text.includes('CORRECTED')]).toEqual([true, marked]);
  },
);

test('a print sent twice with one key acts once, and its answer can be asked for again', async () => {
  const { hall, printer } = await printing();
  const send = async () => (await hall.control('print/jobs', { kind: 'cards', teams: ['Blue'], key: 'one' })).json();
  const [first, second] = await Promise.all([send(), send()]);
  expect([second, printer.jobs().length]).toEqual([first, 1]);
  expect(await (await hall.control('print/jobs?key=one')).json()).toMatchObject({ answer: { value: first } });
});

test.each(['rewrite', 'from-now-on'])('an amendment by %s that is sent twice acts once', async (how) => {
  const hall = await skirmish();
  hall.resolve();
  const request = await amendment(hall, how);
  const send = async (key?: string) => (await hall.control('amend', { ...request, key })).json();
  const step = await send('one');
  expect(await send('one')).toEqual(step);
  expect(await send()).toMatchObject({ refusal: { cause: 'no-change' } });
  expect(hall.session.history().steps[0]).toEqual(step);
  const cards = await (await hall.control('amend/cards?turn=1')).json();
  expect(cards).toContainEqual({ name: 'Valiant', team: 'Blue', card: 'burn 0.5' });
});
