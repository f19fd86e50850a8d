// Tests and benchmarks drive these programs. The product itself needs none of them.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { run } from './set-up.js';

const DEBIAN_UNO = '/usr/lib/python3/dist-packages/uno.py';

const TOOLS = [
  { debian: 'chromium', programs: ['chromium', 'chromium-browser', 'google-chrome'], given: process.env.CHROMIUM_PATH },
  { debian: 'poppler-utils', programs: ['pdftotext'] },
  { debian: 'caddy', programs: ['caddy'] },
  { debian: 'qpdf', programs: ['qpdf'] },
  { debian: 'libreoffice-calc', programs: ['soffice'] },
  // The speed baseline drives LibreOffice from Python.
  { debian: 'python3-uno', programs: [], given: !existsSync('/etc/debian_version') || existsSync(DEBIAN_UNO) },
];

export const onPath = (program) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .some((folder) => existsSync(join(folder, program)) || existsSync(join(folder, `${program}.exe`)));

/** Installs those that are missing where there is apt, and elsewhere names them. */
export function installTools(more = []) {
  const missing = [...TOOLS, ...more]
    .filter(({ programs, given }) => !given && !programs.some(onPath))
    .map(({ debian }) => debian);
  if (missing.length === 0) return;
  const root = process.getuid?.() === 0;
  if (!onPath('apt-get') || !(root || onPath('sudo'))) {
    console.error(`Not found on the PATH: ${missing.join(', ')}. Tests that need them will fail.`);
    return;
  }
  console.error(`Installing with apt, for the tests: ${missing.join(', ')}.`);
  const apt = (...args) => run(root ? 'env' : 'sudo', ['DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', ...args]);
  apt('update');
  apt('install', '--yes', '--no-install-recommends', '-o', 'Dpkg::Use-Pty=0', ...missing);
}
