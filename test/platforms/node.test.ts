import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { apiAt, tempFolder, testEnv } from '../support/cli';
import { fetched, freshCopy, ROOT, run } from './support';

/** A machine with this Node and a shell, and no Python, make or compiler. */
function machineWith(node: string): NodeJS.ProcessEnv {
  const bin = tempFolder();
  for (const name of ['node', 'npm', 'npx']) symlinkSync(fetched(node, 'bin', name), join(bin, name));
  for (const name of ['sh', 'env']) symlinkSync(String(execFileSync('which', [name])).trim(), join(bin, name));
  const own = Object.entries(testEnv()).filter(
    ([name]) => !/^(npm_(?!config_(registry|userconfig))|NODE$|NODE_ENV|VITEST|INIT_CWD)/.test(name),
  );
  // The last setting stops the optional SQLite for Node 20 from looking for a download.
  return { ...Object.fromEntries(own), PATH: bin, npm_config_build_from_source: 'true' };
}

test.each(['node-22', 'node-24'])('on %s with no compiler, npm start in a fresh clone plays a turn', async (node) => {
  const child = spawn('npm', ['start', '--silent', '--', '--no-open', '--port', '0'], {
    cwd: freshCopy(),
    env: machineWith(node),
    stdio: ['ignore', 'pipe', 'inherit'],
    detached: true,
  });
  onTestFinished(() => void (child.exitCode === null && child.pid && process.kill(-child.pid)));
  const [printed] = await Promise.race([once(child.stdout, 'data'), once(child, 'exit')]);
  const [, origin = '', secret = ''] = /(http:[^#]+)\/#control=(\w+)/.exec(String(printed)) ?? [];
  const api = apiAt(origin, secret);
  await api('games/new', { stock: 'home-defence' });
  await api('game/commands', { commands: [{ type: 'resolve' }], turn: 1, key: 'one' });
  expect(await (await api('game')).json()).toMatchObject({ turn: 2 });
  expect(await (await api('print/pdf?kind=sheets')).text()).toMatch(/^%PDF/);
});

test.each(['node-22', 'node-24'])('on %s a plain npm ci needs no compiler either', async (node) => {
  const [clone, env] = [freshCopy(), machineWith(node)];
  await run('npm', ['ci', '--no-audit', '--no-fund'], clone, env);
  expect(await run('node', ['out/main/cli.js', 'new', 'a.crgame', '--scenario', 'duel'], clone, env)).toContain(
    'Created',
  );
});

test('Node 22.13 is below the floor that engines states, and is told so before anything is installed', async () => {
  expect(JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).engines.node).toBe('^20.19 || >=22.14');
  const env = machineWith('node-22-early');
  expect(await run('node', ['--print', 'process.versions.napi'], ROOT, env)).toBe('9\n');
  await expect(run('npm', ['start'], freshCopy(), env)).rejects.toThrow('needs Node 22.14 or later');
});
