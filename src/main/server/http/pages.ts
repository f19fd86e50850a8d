import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { Hono, type Context } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import type { Manifest } from 'vite';
import { isLoopback, remoteAddress } from '../../system/addresses';
import { builtPath } from '../../system/resources';

const squeeze = promisify(gzip);
const squeezed = new Map<string, Buffer<ArrayBuffer>>();

async function asset(c: Context, name: string, isFar: boolean): Promise<Response> {
  const isName = /^\w[\w.-]*$/.test(name);
  const plain = isName ? await readFile(builtPath('renderer', 'assets', name)).catch(() => undefined) : undefined;
  if (!plain) return c.notFound();
  // An asset's name holds a hash of its content.
  c.header('Cache-Control', 'public, max-age=31536000, immutable');
  c.header('Content-Type', getMimeType(name));
  // Phones share one access point, so what they load is compressed.
  if (!isFar || !/\.(js|css)$/.test(name) || !c.req.header('accept-encoding')?.includes('gzip')) return c.body(plain);
  const small = squeezed.get(name) ?? (await squeeze(plain));
  squeezed.set(name, small);
  return c.body(small, 200, { 'Content-Encoding': 'gzip', Vary: 'Accept-Encoding' });
}

const page = async (c: Context): Promise<Response> =>
  c.html(await readFile(builtPath('renderer', 'index.html'), 'utf8'), 200, { 'Cache-Control': 'no-cache' });

/** The built screens. They hold no secret, so anyone who can reach the server may load them. */
export const pages = (): Hono =>
  new Hono()
    .get('/assets/:name', (c) => asset(c, c.req.param('name'), !isLoopback(remoteAddress(c))))
    .get('*', (c) => (c.req.path.startsWith('/assets/') ? c.notFound() : page(c)));

const TEAM_SCREENS = ['/station', '/practice'];

/** Every file that the teams' screens can load. */
async function teamAssets(): Promise<Set<string>> {
  const manifest = JSON.parse(await readFile(builtPath('renderer', 'manifest.json'), 'utf8')) as Manifest;
  const keys = new Set(['index.html', ...TEAM_SCREENS.map((screen) => `screens${screen}/screen.tsx`)]);
  const files = new Set<string>();
  for (const key of keys) {
    const { file = '', isEntry, imports = [], dynamicImports = [], css = [], assets = [] } = manifest[key] ?? {};
    // The entry's own dynamic imports are all the screens.
    for (const needed of [...imports, ...(isEntry ? [] : dynamicImports)]) keys.add(needed);
    for (const path of [file, ...css, ...assets]) files.add(`/${path}`);
  }
  return files;
}

/** The same for the public port, which has the teams' screens alone. */
export function teamPages(): Hono {
  let allowed: Promise<Set<string>> | undefined;
  return new Hono()
    .get('/assets/:name', async (c) =>
      (await (allowed ??= teamAssets())).has(c.req.path) ? asset(c, c.req.param('name'), true) : c.notFound(),
    )
    .on('GET', TEAM_SCREENS, page)
    .all('*', (c) => c.text('There is nothing here. Open the link that your host sent you.', 404));
}
