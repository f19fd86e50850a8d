import { chmodSync, copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { formatOf, MIGRATIONS } from '../../../src/main/store/migrations';
import { connect } from '../../../src/main/store/sqlite';
import { attempt } from '../../../src/main/system/refusal-error';
import type { Game } from '../../../src/shared/model/game/game';
import type { History } from '../../../src/shared/model/game/history';
import { cliOk, serve, tempFolder } from '../../support/cli';
import { alter, reading, RESOLVE, storedGame } from '../../support/game-files';
import { vesselIn } from '../../support/games';
import { oldGame } from '../../support/old-games';
import { Phone } from '../../support/phone';

const FIXTURES = join(import.meta.dirname, '..', '..', 'fixtures', 'formats');

/** A release wrote each of these games, and the reports beside it, through its command line and its server. */
function savedIn<Team extends string>(format: number, codes: Record<Team, string>) {
  const printed = (report: string) => readFileSync(join(FIXTURES, `format-${format}.${report}.txt`), 'utf8');

  function evening(): string {
    const path = join(tempFolder(), 'evening.crgame');
    copyFileSync(join(FIXTURES, `format-${format}.crgame`), path);
    return path;
  }

  async function served(path = evening()) {
    const server = await serve(path);
    onTestFinished(() => server.stop());
    async function json<T>(route: string, body?: unknown): Promise<T> {
      const response = await server.api(route, body);
      expect(response.status, await response.clone().text()).toBe(200);
      return (await response.json()) as T;
    }
    async function station(team: Team): Promise<Phone> {
      const phone = await Phone.join(server.origin, codes[team]);
      onTestFinished(() => phone.leave());
      return phone;
    }
    return { json, station };
  }

  return { printed, evening, served };
}

// Never make these files again: they stand for the games that referees already have.
describe('an evening saved in format 1', () => {
  const CODES = { Blue: 'VMX6-EJET', Green: 'V8PK-72JZ', Red: 'A82T-MZKV', Gold: 'X5RW-D8K5' };
  const { printed, evening, served } = savedIn(1, CODES);

  test('is sound, and gives the state and the history that it gave then, byte for byte', async () => {
    const path = evening();
    expect(await cliOk(['check', path])).toContain('is sound: turn 4 is open');
    expect(await cliOk(['state', path, '--json'])).toBe(printed('state'));
    expect(await cliOk(['history', path, '--json'])).toBe(printed('history'));
  });

  test('keeps its shots, overrules and own figures, and a scan that no card may now have', async () => {
    const { json } = await served();
    const events = reading(evening(), (file) => file.events(1, 4));
    expect(events.filter(({ type }) => ['shot', 'blast', 'overrule'].includes(type))).toMatchObject([
      { turn: 2, type: 'shot', vessel: 'Marauder', energy: 6, strike: { hits: [{ on: 'Valiant T2' }] } },
      { turn: 2, type: 'overrule', reason: 'Misplaced at set-up' },
      { turn: 3, type: 'overrule', reason: 'Agreed handicap' },
      { turn: 3, type: 'shot', vessel: 'Valiant', energy: 5 },
      { turn: 4, type: 'blast', vessel: 'Jackal T1' },
    ]);
    const third = await json<Game>('game/at?turn=3');
    expect(third.rules.sensors.perScan).toBe(60);
    expect(vesselIn(third, 'Resolute').lastMove?.card.scan).toBe(9);
  });

  test('plays by the first edition wherever it stored no figure', () => {
    expect(storedGame(evening()).rules).toMatchObject({ edition: 1, batteryDraw: 'all', captains: 'regular' });
  });

  test('has the nearest possible scan on that card, once its turn is open again', async () => {
    const { json } = await served();
    const undo = async () => json('game/undo', { id: (await json<History>('game/history')).steps[0]?.id });
    while ((await json<Game>('game')).turn > 2) await undo();
    expect(vesselIn(await json<Game>('game'), 'Resolute').card?.scan).toBe(3);
  });

  test('redoes its undone turn, undoes its amendment, and goes back to the start', async () => {
    const path = evening();
    const valiant = () => vesselIn(storedGame(path), 'Valiant').position[1];
    expect(await cliOk(['redo', path])).toContain('Turn 5 is open');
    for (let step = 0; step < 3; step++) await cliOk(['undo', path]);
    expect(valiant()).toBeCloseTo(3.1);
    expect(await cliOk(['undo', path])).toContain('Amend turn 2: Valiant');
    expect(valiant()).toBeCloseTo(4);
    reading(path, (file) => {
      for (const { id } of file.history().steps) file.undo(id);
      expect(file.game().turn).toBe(1);
    });
  });

  test('answers a command that is sent again with what it answered then', async () => {
    const { json } = await served();
    const again = await json('game/commands', { commands: [RESOLVE], turn: 1, key: 'resolve-1' });
    expect(again).toMatchObject({ repeated: true, turn: 2, step: { summary: 'Resolve turn 1' } });
  });

  test("opens each team's station by its code, and plays on from the waiting shout and the unsent typing", async () => {
    const path = evening();
    const { json, station } = await served(path);
    expect(await json('stations')).toMatchObject({
      teams: [
        { name: 'Blue', code: CODES.Blue, typing: true, handedIn: false },
        { name: 'Green', code: CODES.Green, typing: false, handedIn: true },
        { name: 'Red', code: CODES.Red },
        { name: 'Gold', code: CODES.Gold },
      ],
    });
    expect((await station('Red')).state.view.team).toBe('Red');
    const blue = await station('Blue');
    expect(blue.state.bridge.entries).toMatchObject([
      { vessel: 'Valiant', box: 'burn', text: '0.7' },
      { vessel: 'Valiant', box: 'scan', text: '2' },
    ]);
    expect(await blue.act({ type: 'hand-in' })).toBeUndefined();
    const declaration = { type: 'fire', vessel: 'Marauder', target: 'Alpha' };
    const fired = await json<{ events: GameEvent[] }>('room/declare', { turn: 4, id: 'shout-red', declaration });
    expect(fired.events[0]).toMatchObject({ type: 'shot', vessel: 'Marauder' });

    await json('game/commands', { commands: [RESOLVE], turn: 4, key: 'resolve-4' });
    expect(vesselIn(await json<Game>('game'), 'Valiant').lastMove?.card).toEqual({ thrust: { burn: 0.7 }, scan: 2 });
    await cliOk(['amend', path, '--turn', '3', '-', '--yes'], { input: 'Jackal: burn 0.2' });
    expect(await cliOk(['sheets', path, '--team', 'Blue'])).toContain('Valiant');
    expect(await cliOk(['check', path])).toContain('is sound: turn 5 is open');
  });
});

describe("a campaign's second evening, saved in format 2", () => {
  const { printed, evening, served } = savedIn(2, { Blue: 'J4FA-AMNW', Red: 'FABR-5M2M', Green: 'ZHKT-JANZ' });

  test('is sound, and gives the state, the history and the score that it gave then, byte for byte', async () => {
    const path = evening();
    expect(await cliOk(['check', path])).toContain('is sound: turn 6 is open');
    for (const report of ['state', 'history', 'score']) {
      expect(await cliOk([report, path, '--json'])).toBe(printed(report));
    }
  });

  test('redoes its undone message, and goes back to before the refit', async () => {
    const path = evening();
    expect(await cliOk(['redo', path])).toContain('Message to Red');
    reading(path, (file) => {
      for (const { id } of file.history().steps) file.undo(id);
      expect([file.game().turn, file.history().steps]).toEqual([1, []]);
    });
  });

  test("keeps each crew's posts, marks, reports and typing, and plays on from them", async () => {
    const path = evening();
    const { json, station } = await served(path);
    const [blue, green] = [await station('Blue'), await station('Green')];
    expect(blue.state.bridge).toMatchObject({
      entries: [{ vessel: 'Petrel', box: 'scan', text: '3' }],
      crew: [
        { name: 'Ann', posts: ['navigator', 'captain'] },
        { name: 'Bo', posts: ['sensors', 'weapons'], ready: true },
      ],
      marks: [{ contact: 'Echo', as: 'priority' }],
      proposals: [{ vessel: 'Petrel', state: 'approved' }],
    });
    expect(green.state).toMatchObject({
      standing: { handedIn: true },
      view: {
        reported: [
          { name: 'Echo', by: 'Blue', sightings: [{ from: 'Fulmar', range: 150 }] },
          { name: 'Bravo', by: 'Teal' },
        ],
      },
    });
    expect(await blue.act({ type: 'hand-in' }, { key: 'next week' })).toBeUndefined();
    await json('game/commands', { commands: [RESOLVE], turn: 6, key: 'resolve-6' });
    expect(vesselIn(await json<Game>('game'), 'Petrel').lastMove?.card.scan).toBe(3);
    await cliOk(['amend', path, '--turn', '2', '-', '--yes'], { input: 'Petrel: scan 1' });
    expect(await cliOk(['check', path])).toContain('is sound: turn 7 is open');
  });
});

describe('a migration', () => {
  test('keeps a copy in the old format, and never over another file', () => {
    const path = oldGame('second-release');
    const [taken, copy] = [join(dirname(path), 'old.format-1.crgame'), join(dirname(path), 'old.format-1-2.crgame')];
    writeFileSync(taken, 'Another game');
    const game = storedGame(path);
    expect(readFileSync(taken, 'utf8')).toBe('Another game');
    expect([path, copy].map((file) => formatOf(connect(file)))).toEqual([MIGRATIONS.length, 1]);
    expect(storedGame(copy)).toEqual(game);
  });

  test('that fails leaves the file as it was', () => {
    const path = oldGame('second-release');
    alter(path, 'CREATE TRIGGER extra AFTER UPDATE ON commands BEGIN SELECT unheard_of(); END');
    const before = readFileSync(path);
    expect(() => storedGame(path)).toThrow('unheard_of');
    expect([readFileSync(path).equals(before), readdirSync(dirname(path))]).toEqual([true, ['old.crgame']]);
  });

  test('of a game in a read-only folder lets it be read, but not changed', () => {
    const [path, expected] = [oldGame('second-release'), storedGame(oldGame('second-release'))];
    const before = readFileSync(path);
    asReaderOf(path, () =>
      reading(path, (file) => {
        expect(file.game()).toEqual(expected);
        expect(attempt(() => file.undo())).toMatchObject({ refusal: { cause: 'read-only', place: path } });
      }),
    );
    expect([readFileSync(path).equals(before), readdirSync(dirname(path))]).toEqual([true, ['old.crgame']]);
  });
});

function asReaderOf(path: string, work: () => void): void {
  chmodSync(dirname(path), 0o555);
  // Root may write anywhere, so for this it becomes nobody.
  const root = process.geteuid?.() === 0;
  if (root) process.seteuid?.(65534);
  try {
    work();
  } finally {
    if (root) process.seteuid?.(0);
    chmodSync(dirname(path), 0o755);
  }
}
