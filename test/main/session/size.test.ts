import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { sqlValue } from '../../../src/main/store/sqlite';
import { fromTo } from '../../../src/shared/base/core/lists';
import { cli, cliOk, serve, tempFolder, tempGame } from '../../support/cli';
import { crowdScenario } from '../../support/crowd';
import { reading } from '../../support/game-files';
import { gameFrom } from '../../support/games';
import { openHall } from '../../support/stations';

function crowd(teams: number, ships: number): Promise<string> {
  const scenario = join(tempFolder(), 'crowd.yaml');
  writeFileSync(scenario, crowdScenario(teams, ships));
  return tempGame(scenario);
}

test('a turn of several pages of rows has the checksum that format 1 gave it, and is read back whole', async () => {
  const game = await crowd(12, 20);
  expect(reading(game, ({ db }) => sqlValue(db, 'SELECT checksum FROM commands'))).toBe('c226ce49af259a73');
  const { turns, now } = JSON.parse(await cliOk(['export', game, '--format', 'json', '--out', '-']));
  const pairs = 12 * 11 * 20;
  expect([turns[0].events.length, now.detection.length, now.teams[11].tracks.length]).toEqual([pairs, pairs, 11 * 20]);
});

test('the state of a game with more rolls than one slice is the JSON that it would be in one piece', async () => {
  const text = await cliOk(['state', await crowd(21, 25), '--json']);
  const state = JSON.parse(text);
  expect(state.detection).toHaveLength(21 * 20 * 25);
  expect(text === `${JSON.stringify(state, null, 2)}\n`).toBe(true);
});

test('sheets past the limit are refused with it named, and cost no file', async () => {
  const [game, folder] = [await crowd(2, 510), tempFolder()];
  writeFileSync(join(folder, 'kept.txt'), 'kept');
  for (const out of ['kept.txt', 'new.pdf']) {
    expect(await cli(['sheets', game, '--out', join(folder, out)])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('at most 500,000, and this has 520,200'),
    });
  }
  expect([readFileSync(join(folder, 'kept.txt'), 'utf8'), existsSync(join(folder, 'new.pdf'))]).toEqual([
    'kept',
    false,
  ]);
});

test('a team whose sheets are past the limit still posts its orders, and gets its receipt', async () => {
  const words = ['thread', await crowd(2, 510), '-', '--team', 'T0', '--yes'];
  // Its sheet is too long to compare, so a line that may have come from it is left to Control.
  const input = 'S1: burn 1\nV 0k\nH 95° -15°';
  expect(await cli(words, { input })).toMatchObject({ status: 1, stderr: expect.stringContaining('2 flagged lines') });
  const said = await cliOk([...words, '--use', '1', '--drop', '3'], { input });
  expect(said).toMatch(/Receipt for T0, turn 1\n +S1: burn 1\./);
});

/** Of 100 teams of players, each may have 5,000 lines. Big's 70 ships take 4,900, until they see two more. */
function unevenHall(hidden: number) {
  const ship = (name: string, at: number[], more = {}) => ({ name, design: 'Hull', at, ...more });
  const far = (index: number) => ship(`S${index}`, [index * 5000, 0, 0]);
  return gameFrom({
    name: 'Uneven',
    designs: { Hull: { parts: ['command module', 'engine', 'reactor'] } },
    teams: [
      { name: 'Big', vessels: fromTo(1, 70).map((index) => ship(`B${index}`, [0, 0, 0])) },
      { name: 'Near', vessels: ['N1', 'N2'].map((name) => ship(name, [0, -2000, 0], { vector: '1990k 0 +0' })) },
      ...fromTo(1, 98).map((index) => ({ name: `T${index}`, vessels: [far(index)] })),
      ...fromTo(1, hidden).map((index) => ({ name: `Ghost ${index}`, bot: 'lurker', vessels: [far(-index)] })),
    ],
  });
}

test.each([
  ['in the hall', 0, {}],
  ['by link, whatever hidden teams there are', 20, { publicPort: 0 }],
])('a station that outgrows its share is told so %s, and the others go on', async (_, hidden, options) => {
  const hall = await openHall(unevenHall(hidden), options);
  const [big, other] = [await hall.join('Big'), await hall.join('T1')];
  hall.resolve();
  await other.until(({ view }) => view.turn === 2);
  await expect(big.until(({ view }) => view.turn === 2)).rejects.toThrow('The feed ended.');
  const message = 'Lines on the station of Big: at most 5,000, and this has 5,040. Ask Control for your sheets.';
  await expect(hall.join('Big')).rejects.toThrow(message);
  expect(await big.write('B1', { burn: '1' }, { turn: 2 })).toEqual({ cause: 'too-large', message });
});

test('an export holds the game as it was asked for, and the server works on meanwhile', async () => {
  const game = await crowd(20, 25);
  await cliOk(['resolve', game, '--turns', '4']);
  const before = await cliOk(['export', game, '--format', 'json', '--out', '-']);
  const served = await serve(game);
  onTestFinished(() => served.stop());
  // Its body is larger than the sockets between can hold, so the export is still under way at the Resolve.
  const exported = await served.api('replay/export?format=json');
  const resolved = await served.api('game/commands', { commands: [{ type: 'resolve' }], turn: 5, key: 'a' });
  expect(await resolved.json()).toMatchObject({ turn: 6 });
  expect(before.length).toBeGreaterThan(20e6);
  expect((await exported.text()) === before).toBe(true);
});
