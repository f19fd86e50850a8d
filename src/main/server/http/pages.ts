import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { Hono, type Context } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import { isLoopback, remoteAddress } from '../../system/addresses';
import { builtPath } from '../../system/resources';

const squeeze = promisify(gzip);

/** The built screens. They hold no secret, so anyone who can reach the server may load them. */
export function pages(): Hono {
  const squeezed = new Map<string, Buffer<ArrayBuffer>>();

  async function asset(c: Context, name: string): Promise<Response> {
    const plain = await readFile(builtPath('renderer', 'assets', name)).catch(() => undefined);
    if (!plain) return c.notFound();
    // An asset's name holds a hash of its content.
    c.header('Cache-Control', 'public, max-age=31536000, immutable');
    c.header('Content-Type', getMimeType(name));
    // Phones share one access point, so what they load is compressed.
    const worthIt = /\.(js|css)$/.test(name) && !isLoopback(remoteAddress(c));
    if (!worthIt || !c.req.header('accept-encoding')?.includes('gzip')) return c.body(plain);
    const small = squeezed.get(name) ?? (await squeeze(plain));
    squeezed.set(name, small);
    return c.body(small, 200, { 'Content-Encoding': 'gzip', Vary: 'Accept-Encoding' });
  }

  return new Hono()
    .get('/assets/:name', (c) =>
      /^\w[\w.-]*$/.test(c.req.param('name')) ? asset(c, c.req.param('name')) : c.notFound(),
    )
    .get('*', async (c) => {
      if (c.req.path.startsWith('/assets/')) return c.notFound();
      return c.html(await readFile(builtPath('renderer', 'index.html'), 'utf8'), 200, { 'Cache-Control': 'no-cache' });
    });
}
