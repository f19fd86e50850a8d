import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { request } from 'node:https';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { setTimeout } from 'node:timers/promises';
import { tempFolder } from './cli';

const STARTING_MS = 60_000;

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** A `fetch` that trusts one certificate authority, and no other. */
const fetchTrusting =
  (ca: Buffer) =>
  async (url: string, init: RequestInit = {}) => {
    const { method, headers, signal, body } = init;
    const options = { ca, family: 4, method, headers: headers as Record<string, string>, signal: signal ?? undefined };
    const [answer] = (await once(
      request(url, options)
        .on('error', () => undefined)
        .end(body),
      'response',
    )) as [IncomingMessage];
    const reply = { status: answer.statusCode, headers: answer.headers as Record<string, string> };
    return new Response(Readable.toWeb(answer) as ReadableStream, reply);
  };

/** A real Caddy on loopback, set up as the manual says, but with a certificate authority of its own. */
export async function startProxy(target: number) {
  const [folder, port] = [tempFolder(), await freePort()];
  const origin = `https://localhost:${port}`;
  const settings = ['admin off', 'skip_install_trust', 'auto_https disable_redirects', 'servers {\nprotocols h1 h2\n}'];
  const site = ['bind 127.0.0.1', 'tls internal', `reverse_proxy 127.0.0.1:${target}`];
  writeFileSync(join(folder, 'Caddyfile'), `{\n${settings.join('\n')}\n}\n${origin} {\n${site.join('\n')}\n}\n`);
  const env = { ...process.env, HOME: folder, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder };
  const caddy = spawn('caddy', ['run', '--config', 'Caddyfile'], { cwd: folder, env, stdio: 'ignore' });
  await once(caddy, 'spawn');
  const exited = once(caddy, 'exit');
  async function stop() {
    caddy.kill('SIGKILL');
    await exited;
  }
  for (const began = Date.now(); ; await setTimeout(100)) {
    try {
      const fetch = fetchTrusting(readFileSync(join(folder, 'caddy', 'pki', 'authorities', 'local', 'root.crt')));
      await (await fetch(origin)).text();
      return { origin, fetch, stop };
    } catch (error) {
      if (Date.now() - began < STARTING_MS && caddy.exitCode === null) continue;
      await stop();
      throw new Error('Caddy did not start.', { cause: error });
    }
  }
}
