// `npm run test:platforms`: fetches other systems' programs, and runs test/platforms with them. It needs Debian.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { run, setUp } from './set-up.js';
import { installTools, onPath } from './tools.js';

const DEBIAN = [
  { debian: 'wine', programs: ['wine'] },
  { debian: 'wine64', programs: [], given: existsSync('/usr/lib/wine/wine64') },
  { debian: 'binutils-mingw-w64-x86-64', programs: ['x86_64-w64-mingw32-ld'] },
  { debian: 'firefox-esr', programs: ['firefox-esr'] },
  { debian: 'webkit2gtk-driver', programs: ['WebKitWebDriver'] },
  { debian: 'xvfb', programs: ['Xvfb'] },
  { debian: 'cups', programs: [], given: existsSync('/usr/sbin/cupsd') },
  { debian: 'cups-client', programs: ['lpstat'] },
];

/** Each goes into the folder of that name in `.platforms`. */
const CONDA_FORGE = {
  'node-22-early': ['nodejs=22.13'],
  'node-22': ['nodejs=22'],
  'node-24': ['nodejs=24'],
  'node-windows': ['nodejs=22', '--platform', 'win-64', '--no-deps'],
  geckodriver: ['geckodriver'],
};

if (!onPath('micromamba') || !onPath('apt-get')) {
  console.error('The platform tests need apt and micromamba on the PATH, to fetch their programs.');
  process.exit(1);
}
setUp();
installTools(DEBIAN);
for (const [name, packages] of Object.entries(CONDA_FORGE)) {
  const folder = join(process.cwd(), '.platforms', name);
  if (existsSync(join(folder, 'conda-meta', 'history'))) continue;
  run('micromamba', [
    'create',
    '--yes',
    '--quiet',
    '--prefix',
    folder,
    '--override-channels',
    '--channel',
    'conda-forge',
    ...packages,
  ]);
}
const args = ['run', '--config', 'vitest.platforms.config.ts', ...process.argv.slice(2)];
process.exit(spawnSync('vitest', args, { stdio: 'inherit' }).status ?? 1);
