import { existsSync, mkdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { listBackups, type Backup } from '../../../src/main/store/backup-folders';
import { backUp } from '../../../src/main/store/backups';
import { checkGame } from '../../../src/main/store/check';
import { saveSetting } from '../../../src/main/system/settings';
import { present } from '../../../src/shared/base/core/result';
import { cli, cliOk, serve, tempFolder, tempGame, type Served } from '../../support/cli';
import { fileOf, notesIn, reading, RESOLVE, storedGame } from '../../support/game-files';
import { eventGame, eventOrders, must } from '../../support/games';
import { updatesOf } from '../../support/server';

async function served(game?: string, home?: string): Promise<Served> {
  const server = await serve(game, { home });
  onTestFinished(() => server.stop());
  return server;
}

const backupsOf = async (server: Served) =>
  ((await (await server.api('games')).json()) as { backups: Backup[] }).backups;

const resolve = (server: Served, turn: number) =>
  server.api('game/commands', { commands: [{ type: 'resolve' }], turn, key: `${turn}` });

async function warningsOf(server: Served): Promise<string> {
  for await (const { host } of updatesOf(await server.api('game/live'))) return host.warnings.join();
  throw new Error('The stream ended.');
}

async function restore(server: Served, backup: Backup | undefined): Promise<string> {
  return ((await (await server.api('games/restore', { path: backup?.path })).json()) as { path: string }).path;
}

test('each turn is backed up whole, the latest five are kept, and a restored one is a new file', async () => {
  const [game, home] = [await tempGame(), tempFolder()];
  const env = { CONTACT_RED_HOME: home };
  const games = new Map<number, unknown>();
  for (let turn = 2; turn <= 9; turn++) {
    await cliOk(['orders', game, '-'], { input: `Valiant: burn 0.${turn}`, env });
    if (turn === 8) await cliOk(['undo', game], { env });
    await cliOk(['resolve', game], { env });
    games.set(turn, storedGame(game));
  }
  const server = await served(undefined, home);
  const backups = await backupsOf(server);
  expect(backups.map(({ turn }) => turn)).toEqual([9, 8, 7, 6, 5]);
  for (const backup of backups) {
    expect(storedGame(backup.path)).toEqual(games.get(backup.turn));
    await cliOk(['check', backup.path]);
  }
  const restored = await restore(server, backups[1]);
  expect(restored).toBe(join(home, 'games', 'game (turn 8).crgame'));
  expect(storedGame(restored)).toEqual(games.get(8));
  expect(storedGame(game).turn).toBe(9);
});

test('a stick gets each backup too; pulled out, it warns and blocks nothing', async () => {
  const game = await tempGame();
  const stick = join(tempFolder(), 'stick');
  mkdirSync(stick);
  const server = await served(game);
  const onStick = async () => (await backupsOf(server)).filter((one) => one.inSecondFolder).map(({ turn }) => turn);
  expect((await server.api('games/backup-folder', { path: stick })).status).toBe(200);
  await resolve(server, 1);
  await expect.poll(onStick).toContain(2);

  renameSync(stick, `${stick}-in-a-pocket`);
  expect((await resolve(server, 2)).status).toBe(200);
  await expect.poll(() => warningsOf(server)).toMatch(/second backup folder.*is missing/);
  const ran = await cli(['resolve', game], { env: { CONTACT_RED_HOME: server.home } });
  expect(ran).toMatchObject({ status: 0, stderr: expect.stringMatching(/^Warning: The second backup folder/) });
  expect(existsSync(stick)).toBe(false);

  renameSync(`${stick}-in-a-pocket`, stick);
  await resolve(server, 4);
  await expect.poll(onStick).toContain(5);
  await expect.poll(() => warningsOf(server)).toBe('');
});

test('two backups of one moment leave one on the stick, without a warning', async () => {
  vi.stubEnv('CONTACT_RED_HOME', tempFolder());
  onTestFinished(() => void vi.unstubAllEnvs());
  must(saveSetting('backup-folder', tempFolder()));
  const file = fileOf();
  expect(await Promise.all([backUp(file), backUp(file)])).toEqual([[], []]);
  expect(listBackups().filter(({ inSecondFolder }) => inSecondFolder)).toHaveLength(1);
});

test('where no backup can be made at all, the game goes on', async () => {
  const home = join(tempFolder(), 'a-file');
  writeFileSync(home, '');
  const ran = await cli(['resolve', await tempGame()], { env: { CONTACT_RED_HOME: home } });
  expect(ran).toMatchObject({ status: 0, stderr: expect.stringContaining('No backup could be made') });
});

test('a game removed while open takes no more commands, and is rescued to its last card', async () => {
  const game = await tempGame();
  const server = await served(game);
  await cliOk(['orders', game, '-'], { input: 'Valiant: scan 3' });
  const before = storedGame(game);
  rmSync(game);
  await expect.poll(() => warningsOf(server)).toMatch(/game.crgame was moved or removed/);
  expect(await (await resolve(server, 1)).json()).toMatchObject({ refusal: { cause: 'removed' } });
  expect(existsSync(game)).toBe(false);
  expect(storedGame(await restore(server, (await backupsOf(server))[0]))).toEqual(before);
  expect((await resolve(server, 1)).status).toBe(200);
});

test("a long game's backups, made by adding to one that was displaced, are whole too", async () => {
  const file = fileOf(eventGame());
  const mine = () => listBackups().filter(({ of }) => of === file.source.path);
  const turn = async () => {
    file.run([eventOrders(file.game()), RESOLVE]);
    file.saveNote('turn', [file.game().turn]);
    expect(await backUp(file)).toEqual([]);
  };
  file.run(Array.from({ length: 10 }, () => RESOLVE));
  for (let turns = 0; turns < 5; turns++) await turn();
  const oldest = statSync(present(mine().at(-1), 'backup').path).ino;
  await turn();
  file.undo();
  await turn();

  const { path } = present(mine()[0], 'backup');
  expect(statSync(path).ino).toBe(oldest);
  reading(path, (backup) => {
    expect(checkGame(backup)).toEqual(checkGame(file));
    expect([backup.history(), notesIn(backup)]).toEqual([file.history(), notesIn(file)]);
  });
});
