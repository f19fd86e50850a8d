import { createHash } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import type { Backup } from '../../src/main/store/backups';
import { apiAt, CLI, tempFolder } from '../support/cli';
import { fetched, freshCopy, ROOT, run } from './support';

const env = {
  ...process.env,
  WINEPREFIX: join(tempFolder(), 'wine'),
  WINEDEBUG: '-all',
  LC_ALL: 'C.UTF-8',
  NO_COLOR: '1',
  WINEDLLOVERRIDES: 'mscoree,mshtml=',
};
const FOR_WINDOWS = ['--os=win32', '--cpu=x64', '--ignore-scripts', '--no-audit', '--no-fund'];

/** Node under Wine cannot use a Linux pipe, so `script` gives it a terminal. Without a title it cannot start. */
function onWindows(cwd: string, ...args: string[]): Promise<string> {
  const words = ['wine', fetched('node-windows', 'node.exe'), '--title=node', ...args];
  const line = words.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(' ');
  return run('script', ['--quiet', '--return', '--command', line, '/dev/null'], cwd, env).catch((error) => {
    throw new Error(`${args.join(' ')} failed:\n${error.stdout}`);
  });
}

beforeAll(async () => {
  await run('wine', ['winecfg', '-v', 'win10'], ROOT, env);
  return () => run('wineserver', ['--kill'], ROOT, env).catch(() => undefined);
});

function venue(): string {
  const folder = join(tempFolder(), 'Soirée de jeu à Zürich');
  mkdirSync(folder);
  for (const name of ['evening.cjs', 'stand-in-printer.cjs']) {
    cpSync(join(import.meta.dirname, name), join(folder, name));
  }
  return folder;
}

const digestsIn = (folder: string) =>
  readdirSync(join(folder, 'made')).map((name) => [
    name,
    createHash('sha256')
      .update(readFileSync(join(folder, 'made', name)))
      .digest('hex'),
  ]);

/** Once the evening's commands are done and its game is served, plays on as a console and a station would. */
async function playOn(folder: string, platform: string, evening: Promise<string>): Promise<void> {
  let ended: unknown;
  void evening.then(
    (said) => (ended = said),
    (error: unknown) => (ended = error),
  );
  await expect.poll(() => ended !== undefined || existsSync(join(folder, 'serving')), { timeout: 600_000 }).toBe(true);
  expect(ended).toBeUndefined();
  try {
    const [, system, origin = '', secret = ''] =
      /^(\w+) .*(http:[^#]+)\/#control=(\w+)/.exec(readFileSync(join(folder, 'serving'), 'utf8')) ?? [];
    expect(system).toBe(platform);
    const api = apiAt(origin, secret);
    const json = async (path: string, body?: object) => (await api(path, body)).json();
    const keep = async (name: string, answer: Promise<Response>) => {
      expect((await answer).status, name).toBe(200);
      writeFileSync(join(folder, 'made', name), Buffer.from(await (await answer).arrayBuffer()));
    };
    const { teams } = await json('stations/issue', {});
    await json('game/commands', { commands: [{ type: 'resolve' }], turn: 7, key: 'last' });
    await keep('page.html', fetch(`${origin}/station`));
    await keep('station.json', apiAt(origin, teams[0].code)('station/turns/8'));
    await keep('served.pdf', api('print/pdf?kind=sheets'));
    const then = await json('game/at?turn=4');
    await json('games/close', {});
    const backups: Backup[] = (await json('games')).backups;
    await json('games/restore', { path: backups.find(({ turn }) => turn === 4)?.path });
    expect(await json('game')).toEqual(then);
    expect((await json('games/new', { stock: 'duel', name: 'CON' })).path).toMatch(/[\\/]CON game\.crgame$/);
  } finally {
    writeFileSync(join(folder, 'enough'), '');
    await evening;
  }
}

test('the packed product plays, serves, prints and restores on Windows, with the same bytes as on Linux', async () => {
  const [linux, windows] = [venue(), venue()];
  await playOn(linux, 'linux', run(process.execPath, ['evening.cjs', CLI], linux));
  const packed = (await run('npm', ['pack', '--ignore-scripts', '--pack-destination', windows], ROOT))
    .trim()
    .split('\n')
    .at(-1);
  writeFileSync(join(windows, 'package.json'), '{}');
  await run('npm', ['install', `./${packed}`, ...FOR_WINDOWS], windows);
  await playOn(
    windows,
    'win32',
    onWindows(windows, 'evening.cjs', 'node_modules\\contact-red-control\\out\\main\\cli.js'),
  );

  expect(digestsIn(windows)).toHaveLength(12);
  expect(digestsIn(windows)).toEqual(digestsIn(linux));
  expect(JSON.parse(readFileSync(join(windows, 'sumatra.json'), 'utf8'))).toEqual([
    '-print-to',
    'Salle à manger',
    '-silent',
    '-print-settings',
    'noscale,simplex,paper=A4',
  ]);
});

/** Vite's bundler takes its random numbers from a library that Wine 8 lacks. This one passes the call to an older one. */
async function addRandomLibrary(): Promise<void> {
  const folder = join(env.WINEPREFIX, 'drive_c', 'windows', 'system32');
  writeFileSync(
    join(folder, 'random.def'),
    'LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n',
  );
  await run('x86_64-w64-mingw32-ld', ['--shared', '--entry=0', '-o', 'bcryptprimitives.dll', 'random.def'], folder);
}

test("the project's build script and quick tests run on Windows", async () => {
  const clone = freshCopy();
  await addRandomLibrary();
  await run('npm', ['ci', ...FOR_WINDOWS], clone);
  await onWindows(clone, 'scripts\\prepare.js');
  expect(existsSync(join(clone, 'out', 'turn', 'index.html'))).toBe(true);
  await onWindows(
    clone,
    'node_modules\\vitest\\vitest.mjs',
    'run',
    '--project',
    'quick',
    '--reporter=json',
    '--outputFile=report.json',
  );
  expect(JSON.parse(readFileSync(join(clone, 'report.json'), 'utf8'))).toMatchObject({
    success: true,
    numFailedTests: 0,
  });
});
