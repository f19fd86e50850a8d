import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { OUT } from './set-up.js';

const FETCH_LIMIT_MS = 180_000;
const AT_ONCE_MS = 10_000;

const root = process.cwd();
const main = resolve(OUT, 'main');

/** Runs the desktop window until it is closed, or says why it cannot. */
function tryDesktop(args) {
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
  // Electron takes the app's name and version only from a folder's package.json.
  const { status } = spawnSync(program, [root, ...args], { stdio: 'ignore', env });
  return status !== 0 && Date.now() - started < AT_ONCE_MS ? 'Electron stopped as soon as it started' : undefined;
}

/** Opens the desktop window, or where that cannot be had, the same console in a browser. */
export async function launch(args) {
  // npm runs scripts in the package's folder, but a game's path is meant from where it was typed.
  process.chdir(process.env.INIT_CWD ?? root);
  const why = tryDesktop(args);
  if (!why) return;
  console.error(`No desktop window (${why}), so the console opens in a browser.`);
  const cli = resolve(main, 'cli.js');
  process.argv = [process.execPath, cli, 'serve', ...args];
  await import(pathToFileURL(cli).href);
}
