import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { sqlValue } from '../../../src/main/store/sqlite';
import { cli, cliOk, serve, tempFolder, tempGame } from '../../support/cli';
import { crowdScenario } from '../../support/crowd';
import { reading } from '../../support/game-files';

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
