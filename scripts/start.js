// `npm start [-- GAME]`: the desktop window, or where that cannot be had, the same console in a browser.
import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { OUT, setUp } from './set-up.js';

const FETCH_LIMIT_MS = 180_000;
const AT_ONCE_MS = 10_000;

const args = process.argv.slice(2);
const main = resolve(OUT, 'main');
const root = process.cwd();

/** Runs the desktop window until it is closed, or says why it cannot. */
function tryDesktop() {
  if (args.some((arg) => arg.startsWith('-'))) return 'those options are for the browser';
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
    return 'there is no display';
  }
  // Electron's package fetches its program when it is first asked for the path.
  const options = { cwd: root, encoding: 'utf8', timeout: FETCH_LIMIT_MS };
  const asked = spawnSync(process.execPath, ['--print', "require('electron')"], options);
  if (asked.status !== 0) return 'Electron could not be downloaded';
  const started = Date.now();
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env;
  const program = asked.stdout.trim().split('\n').at(-1);
  const { status } = spawnSync(program, [resolve(main, 'desktop.js'), ...args], { stdio: 'ignore', env });
  return status !== 0 && Date.now() - started < AT_ONCE_MS ? 'Electron stopped as soon as it started' : undefined;
}

setUp();
// npm runs scripts in the package's folder, but a game's path is meant from where it was typed.
process.chdir(process.env.INIT_CWD ?? root);
const why = tryDesktop();
if (why) {
  console.error(`No desktop window (${why}), so the console opens in a browser.`);
  process.argv.splice(2, 0, 'serve');
  await import(pathToFileURL(resolve(main, 'cli.js')).href);
}
