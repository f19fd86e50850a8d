import { execFile, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Fetch } from '../../src/renderer/api/api';

const ROOT = resolve(import.meta.dirname, '..', '..');

/** The built command. Tests run what ships, so build first. */
export const CLI = resolve(ROOT, process.env.CONTACT_RED_OUT ?? 'out', 'main', 'cli.js');

export const sample = (name: string): string => join(ROOT, 'test', 'fixtures', 'samples', name);

/** A new, empty folder. All of a run's folders are removed when it ends. */
export const tempFolder = (): string => mkdtempSync(join(process.env.CONTACT_RED_SCRATCH ?? tmpdir(), 'crc-'));

export interface RunOptions {
  readonly input?: string;
  readonly cwd?: string;
  readonly env?: Readonly<Record<string, string>>;
}

export interface Ran {
  readonly status: number;
  readonly stdout: string;
  readonly stderr: string;
}

let home: string | undefined;

/** Keeps settings and backups away from the user's own. */
export const testEnv = (env: RunOptions['env'] = {}): NodeJS.ProcessEnv => ({
  ...process.env,
  CONTACT_RED_HOME: (home ??= tempFolder()),
  ...env,
});

/** Runs `contact-red`, whatever its exit status. */
export function cli(args: readonly string[], { input = '', cwd, env }: RunOptions = {}): Promise<Ran> {
  return new Promise((done) => {
    const options = { cwd, env: testEnv(env), maxBuffer: 1 << 28 };
    const child = execFile(process.execPath, [CLI, ...args], options, (_error, stdout, stderr) =>
      done({ status: child.exitCode ?? -1, stdout, stderr }),
    );
    child.stdin?.on('error', () => undefined).end(input);
  });
}

/** Runs `contact-red`, which must succeed, and gives what it printed. */
export async function cliOk(args: readonly string[], options?: RunOptions): Promise<string> {
  const { status, stdout, stderr } = await cli(args, options);
  if (status !== 0) throw new Error(`contact-red ${args.join(' ')} exited with ${status}: ${stderr}`);
  return stdout;
}

/** A new game file, from a scenario's path or stock name. */
export async function tempGame(scenario = sample('first-contact.yaml'), seed = '42'): Promise<string> {
  const path = join(tempFolder(), 'game.crgame');
  await cliOk(['new', path, '--scenario', scenario, '--seed', seed]);
  return path;
}

/** Requests with this code: a POST if there is a body, of JSON unless it is bytes. `headers` take the code's place. */
export const apiAt =
  (origin: string, code: string, send: Fetch = fetch) =>
  (path: string, body?: unknown, headers: object = { authorization: `Bearer ${code}` }): Promise<Response> =>
    send(`${origin}/api/${path}`, {
      method: body === undefined ? 'GET' : 'POST',
      headers: { 'content-type': 'application/json', ...headers },
      body: body instanceof Uint8Array ? new Uint8Array(body) : JSON.stringify(body),
    });

export interface Served {
  /** The console's address, with Control's secret. */
  readonly url: string;
  readonly origin: string;
  readonly secret: string;
  /** Its settings folder. Give it to `serve` again for a restart. */
  readonly home: string;
  readonly process: ChildProcess;
  /** A request as Control. */
  readonly api: ReturnType<typeof apiAt>;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

interface ServeOptions extends Pick<RunOptions, 'env'> {
  /** `usual` leaves the choice to the server. By default, any free one. */
  readonly port?: number | 'usual';
  readonly lan?: boolean;
  readonly home?: string;
  readonly more?: readonly string[];
}

/** Starts `contact-red serve`, on a game or at the start screen. */
export async function serve(game?: string, options: ServeOptions = {}): Promise<Served> {
  const { port = 0, lan, home = tempFolder(), env, more = [] } = options;
  const flags = ['--no-open', ...(port === 'usual' ? [] : ['--port', `${port}`]), ...(lan ? ['--lan'] : [])];
  const child = spawn(process.execPath, [CLI, 'serve', ...(game ? [game] : []), ...flags, ...more], {
    env: testEnv({ CONTACT_RED_HOME: home, ...env }),
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const [printed] = await Promise.race([once(child.stdout, 'data'), exited]);
  const [url, origin, secret] = /(http:[^#]+)\/#control=(\w+)/.exec(String(printed)) ?? [];
  if (!url || !origin || !secret) throw new Error(`contact-red serve did not start: ${String(printed)}`);
  return {
    url,
    origin,
    secret,
    home,
    process: child,
    api: apiAt(origin, secret),
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      await exited;
    },
  };
}
