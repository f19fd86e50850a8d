import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { printJobs } from '../../../src/main/print/jobs';
import { onePdf, pdfForEachTeam } from '../../../src/main/print/pdfs';
import { sendToPrinter } from '../../../src/main/print/printer';
import { cli, cliOk, sample, tempFolder, tempGame } from '../../support/cli';
import { savedGame, sessionOf } from '../../support/game-files';
import { resolve } from '../../support/games';
import { BLUE_CONTACT, CRUISER, melee, RED_CONTACT, surrounded } from '../../support/paper-games';
import { pagesIn, standInPrinter, textIn } from '../../support/read-pdf';

async function turnTwo(): Promise<string> {
  const path = await tempGame();
  await cliOk(['orders', path, sample('first-contact-turn-1.txt')]);
  await cliOk(['resolve', path]);
  return path;
}

const HALL = { printer: 'Hall', paper: 'a4' } as const;

let game: string;
beforeAll(async () => void (game = await turnTwo()));
afterEach(() => void vi.unstubAllEnvs());

describe('sheets', () => {
  test('prints text, for one team or an earlier turn', async () => {
    const blue = await cliOk(['sheets', game, '--team', 'blue']);
    expect(blue).toContain(BLUE_CONTACT);
    expect(blue).not.toContain('Marauder');
    expect(await cliOk(['sheets', game, '--ship', 'valiant', '--turn', '1'])).toContain('V 2.8k 95° -15°');
  });

  test('for Discord has no tables, and comes in posts of at most 2,000 characters', async () => {
    const posts = (await cliOk(['sheets', savedGame(surrounded(30)), '--team', 'Blue', '--format', 'discord'])).split(
      /\n+-+ next post -+\n+/,
    );
    expect(posts.length).toBeGreaterThan(1);
    expect(posts.filter((post) => post.length > 2000 || /^\|/m.test(post))).toEqual([]);
    expect(new Set(posts.join().match(/Contact \S+: range/g)).size).toBe(30);
  });

  test('are on Letter where the locale that governs paper says so', async () => {
    const sizeWith = async (LC_ALL: string, LC_PAPER: string) => {
      const env = { LC_ALL, LC_PAPER, LANG: '', CONTACT_RED_HOME: tempFolder() };
      return /MediaBox \[0 0 (\d+)/.exec(await cliOk(['sheets', game, '--format', 'pdf'], { env }))?.[1];
    };
    expect([await sizeWith('en_US.UTF-8', ''), await sizeWith('de_DE.UTF-8', 'en_US.UTF-8')]).toEqual(['612', '595']);
  });

  test('gives views as JSON', async () => {
    const { teams } = JSON.parse(await cliOk(['sheets', game, '--format', 'json']));
    expect(teams).toMatchObject([
      { team: 'Blue', turn: 2, contacts: [{ name: 'Alpha', sightings: [{ from: 'Valiant', range: 110 }] }] },
      { team: 'Red' },
    ]);
  });

  test('writes the same PDF each time, and leaves the game alone', async () => {
    const [before, folder] = [readFileSync(game), tempFolder()];
    for (const name of ['a.pdf', 'b.pdf']) await cliOk(['sheets', game, '--out', join(folder, name)]);
    expect(textIn(readFileSync(join(folder, 'a.pdf')))).toContain(RED_CONTACT);
    expect(readFileSync(join(folder, 'a.pdf')).equals(readFileSync(join(folder, 'b.pdf')))).toBe(true);
    expect(readFileSync(game).equals(before)).toBe(true);
  });

  test("gives the console's PDF, where torpedoes would crowd a ship out of the nearest contacts", async () => {
    const fight = melee();
    const vessels = fight.vessels.map((vessel, index) =>
      vessel.ship === 'Marauder' ? { ...vessel, velocity: [0, -index, 0] as const } : vessel,
    );
    const session = sessionOf(resolve({ ...fight, vessels }));
    const { bytes } = onePdf(() => session, { kind: 'sheets', teams: ['Blue'] }, 'a4');
    session.close();
    const out = join(tempFolder(), 'blue.pdf');
    await cliOk(['sheets', session.path, '--team', 'Blue', '--paper', 'a4', '--out', out]);
    expect(textIn(bytes)).toContain('Alpha 90k 0° +0° ship');
    expect(textIn(readFileSync(out))).toBe(textIn(bytes));
  });

  test('gives each team a file of its own in a folder, whatever its name', async () => {
    const folder = tempFolder();
    const teams = ['../Blue', 'blue?', '***'].map((name, index) => ({
      name,
      vessels: [{ name: `Ship ${index}`, design: 'Cruiser', at: [0, index * 900, 0] }],
    }));
    writeFileSync(join(folder, 'odd.yaml'), JSON.stringify({ name: 'Odd', designs: { Cruiser: CRUISER }, teams }));
    await cliOk(['sheets', await tempGame(join(folder, 'odd.yaml')), '--format', 'html', '--out', join(folder, 'out')]);
    const files = readdirSync(join(folder, 'out')).sort();
    expect(files).toEqual(['Blue-turn-1.html', 'blue-2-turn-1.html', 'team-turn-1.html']);
    expect(readFileSync(join(folder, 'out', 'blue-2-turn-1.html'), 'utf8')).not.toMatch(/Ship [02]/);
  });

  test.each([
    { args: ['--team', 'Bleu'], status: 1, says: 'Did you mean Blue?' },
    { args: ['--turn', '9'], status: 1, says: 'There is no turn 9' },
    { args: ['--team', 'Blue', '--ship', 'Marauder'], status: 1, says: 'No sheet is headed Marauder' },
    { args: ['--format', 'doc'], status: 2, says: 'Allowed choices' },
    { args: ['--limit', '2000'], status: 2, says: '--limit is for' },
  ])('refuses $args', async ({ args, status, says }) => {
    expect(await cli(['sheets', game, ...args])).toEqual({ status, stdout: '', stderr: expect.stringContaining(says) });
  });

  test('refuses to write over a game, or into a folder that is not there', async () => {
    expect((await cli(['sheets', game, '--out', game])).stderr).toContain('name of a game file');
    const lost = join(tempFolder(), 'missing', 'sheets.pdf');
    expect((await cli(['sheets', game, '--out', lost])).stderr).toContain('its folder does not exist');
    expect(existsSync(lost)).toBe(false);
  });

  test('marks a sheet that an amendment changed, and no other', async () => {
    const amended = await turnTwo();
    await cliOk(['amend', amended, '--turn', '1', '-', '--yes'], { input: 'Valiant: reactor 5' });
    expect(await cliOk(['sheets', amended, '--team', 'Blue'])).toContain('CORRECTED');
    expect(await cliOk(['sheets', amended, '--team', 'Red'])).not.toContain('CORRECTED');
  });
});

test.each([
  { command: ['cards', '--team', 'Blue'], pages: 2, says: 'Valiant salvo' },
  { command: ['briefing', '--team', 'Red'], pages: 7, says: 'Marauder: Cruiser' },
  { command: ['cards', '--officers', '--team', 'Blue'], pages: 3, says: 'Energy Officer' },
  { command: ['backup-sheet'], pages: 2, says: 'Alpha = Valiant' },
])('$command writes a PDF', async ({ command, pages, says }) => {
  const out = join(tempFolder(), 'out.pdf');
  await cliOk([...command, game, '--out', out, '--paper', 'letter']);
  expect(pagesIn(readFileSync(out))).toHaveLength(pages);
  expect(textIn(readFileSync(out))).toContain(says);
  expect(readFileSync(out, 'latin1')).toContain('/MediaBox [0 0 612 792]');
});

describe('print', () => {
  test('sends one one-sided job for each team, remembers the printer, and marks a sheet that changes', async () => {
    const [path, printer] = [await turnTwo(), standInPrinter()];
    const env = { ...printer.env, CONTACT_RED_HOME: tempFolder() };
    expect(await cli(['print', path], { env })).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/No printer/),
    });
    await cliOk(['print', path, '--printer', 'Hall', '--paper', 'letter'], { env });
    const [blue, red] = printer.jobs();
    expect(blue?.args).toEqual([
      '-d',
      'Hall',
      '-t',
      'Blue: Sheets for turn 2',
      '-o',
      'media=Letter',
      '-o',
      'sides=one-sided',
    ]);
    expect([blue, red].map((job) => job && pagesIn(job.pdf))).toEqual([
      [expect.stringContaining(BLUE_CONTACT)],
      [expect.stringContaining(RED_CONTACT)],
    ]);

    await cliOk(['message', path, 'Red', 'Turn back.']);
    expect(await cliOk(['print', path, '--due'], { env })).toBe('Red: 1 page queued.\n');
    expect(printer.jobs().map(({ pdf }) => textIn(pdf).includes('CORRECTED'))).toEqual([false, false, true]);
  });

  test("leaves a captain's sheets out of what is due, unless its team is named", async () => {
    const path = await turnTwo();
    const env = { ...standInPrinter().env, CONTACT_RED_HOME: tempFolder() };
    expect(await cliOk(['captain', path, 'red', 'hunter'])).toBe('Red is now played by the hunter.\n');
    expect(await cliOk(['print', path, '--due', '--printer', 'Hall'], { env })).toBe('Blue: 1 page queued.\n');
    expect(await cliOk(['print', path, '--due', '--team', 'Red'], { env })).toBe('Red: 1 page queued.\n');
  });

  test.each([
    ['paused', 'Hall is paused.'],
    ['media-empty-error paused', 'Hall is out of paper.'],
    ['toner-low-report media-empty-warning', undefined],
  ])('says what the alerts "%s" mean, even when nothing is due', async (alerts, says) => {
    const printer = standInPrinter();
    vi.stubEnv('PATH', printer.env.PATH);
    printer.alert(alerts);
    const session = sessionOf();
    const print = () =>
      printJobs(
        session,
        pdfForEachTeam(() => session, { kind: 'sheets', due: true }, 'a4'),
        HALL,
      );
    const stalled = says && expect.stringContaining(says);
    expect(await print()).toMatchObject({ jobs: [{ team: 'Blue' }, { team: 'Red' }], stalled });
    expect(await print()).toMatchObject({ jobs: [], stalled });
    session.close();
  });

  test('says which team was not printed and why, and prints only that one again', async () => {
    const [path, printer] = [await turnTwo(), standInPrinter()];
    const run = () =>
      cli(['print', path, '--due', '--printer', 'Hall'], { env: { ...printer.env, CONTACT_RED_HOME: tempFolder() } });
    printer.jam('Blue');
    expect(await run()).toEqual({
      status: 1,
      stdout: 'Red: 1 page queued.\n',
      stderr: 'Not printed for Blue. The printer refused: lp: out of paper\n',
    });
    printer.mend();
    expect((await run()).stdout).toBe('Blue: 1 page queued.\n');
  });

  test('still reports its jobs when the game is closed while the printer is busy', async () => {
    vi.stubEnv('PATH', standInPrinter().env.PATH);
    const session = sessionOf();
    const printing = printJobs(
      session,
      pdfForEachTeam(() => session, { kind: 'sheets' }, 'a4'),
      HALL,
    );
    session.close();
    expect(await printing).toEqual({
      jobs: ['Blue', 'Red'].map((team) => ({ team, pages: 1 })),
      warnings: [expect.stringMatching(/no record of this print.*has been closed/)],
    });
  });

  test('gives up on a printer that does not answer, and says when there is no lp', async () => {
    const printer = standInPrinter();
    const send = () => sendToPrinter(Buffer.from('%PDF'), 'Job', { printer: 'Hall', paper: 'a4' }, 500);
    printer.hang();
    vi.stubEnv('PATH', printer.env.PATH);
    expect(await send()).toMatchObject({ refusal: { cause: 'print-timeout' } });
    vi.stubEnv('PATH', tempFolder());
    expect(await send()).toMatchObject({ refusal: { cause: 'no-print-system' } });
  });
});
