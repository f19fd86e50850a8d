import { basename } from 'node:path';
import { Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { RefusalError, refusalOf } from '../system/refusal-error';
import { controlOnly, ownPagesOnly, pageHeaders } from './host/guards';
import type { Host } from './host/host';
import { pages } from './http/pages';
import { bodiesUpTo, refused } from './http/requests';

interface RouteFile {
  readonly default: (host: Host) => Hono;
  /** A public route checks its own callers. */
  readonly access?: 'public';
}

const routes = import.meta.glob<RouteFile>('./routes/*.ts', { eager: true });

const KB = 1024;
const BODY_LIMITS = { control: 32 * KB * KB, public: 256 * KB };

const limit = (bytes: number) => bodiesUpTo(bytes, `That is more than the ${bytes / KB} kB that a request may hold.`);

/** Each file in `routes/` answers at `/api/<its name>`. */
export function createApp(host: Host): Hono {
  const app = new Hono().use(ownPagesOnly(host), pageHeaders);
  app.use('/api/*', (c, next) => {
    c.header('Cache-Control', 'no-store');
    return next();
  });
  for (const [file, route] of Object.entries(routes)) {
    const path = `/api/${basename(file, '.ts')}`;
    if (route.access !== 'public') app.use(`${path}/*`, controlOnly(host));
    app.use(`${path}/*`, limit(BODY_LIMITS[route.access ?? 'control'])).route(path, route.default(host));
  }
  return app
    .all('/api/*', (c) => refused(c, 404, 'no-route', 'The server has no such route.'))
    .route('/', pages())
    .onError((error, c) => {
      if (error instanceof HTTPException) return refused(c, error.status, 'malformed', error.message);
      const refusal = refusalOf(error);
      if (error instanceof RefusalError) return c.json({ ok: false, refusal }, 422);
      console.error(process.env.CONTACT_RED_DEBUG ? error : `${c.req.path}: ${refusal.message}`);
      // A bug's own words could name anything in the game, and the caller may be a team.
      return refused(c, 500, 'fault', "That failed. The cause is in the terminal of Control's machine.");
    });
}
