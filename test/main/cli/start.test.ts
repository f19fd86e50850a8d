import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { tempFolder, testEnv } from '../../support/cli';

/** `npm start` after its set-up, with a script in place of Electron's program and another in place of the browser. */
function start(electron: string) {
  const folder = tempFolder();
  writeFileSync(join(folder, 'electron'), `#!/bin/sh\n${electron}\n`, { mode: 0o755 });
  const env = testEnv({
    ELECTRON_OVERRIDE_DIST_PATH: folder,
    DISPLAY: ':99',
    BROWSER: 'true',
    CONTACT_RED_HOME: folder,
  });
  const script = join(folder, 'start.mjs');
  writeFileSync(script, `import { launch } from '${pathToFileURL('scripts/launch.js').href}'; await launch([]);`);
  return { folder, child: spawn(process.execPath, [script], { env }) };
}

test('where Electron runs, it is given the shell, and nothing else starts', async () => {
  const { folder, child } = start('echo "$1" > "$(dirname "$0")/given"');
  expect(await Promise.all([text(child.stdout), text(child.stderr)])).toEqual(['', '']);
  const given = readFileSync(join(folder, 'given'), 'utf8').trim();
  expect(JSON.parse(readFileSync(join(given, 'package.json'), 'utf8')).main).toBe('out/main/desktop.js');
});

test('where Electron exits at once, one line says so and the console is served', async () => {
  const { child } = start('exit 1');
  const errors = text(child.stderr);
  const [line] = await once(child.stdout, 'data');
  const page = await fetch(/http:\S+/.exec(`${line}`)?.[0] ?? '');
  expect(await page.text()).toContain('<title>Contact: Red Control</title>');
  child.kill();
  expect(await errors).toMatch(/^No desktop window \(Electron stopped as soon as it started\).*\n$/);
});
