import { Hono } from 'hono';
import type { Host } from '../host/host';

// The machine that drives the projector stands among the players, so it holds no code and is sent no secret.
export const access = 'public';

export default (host: Host) =>
  new Hono().get('/', (c) => c.json({ now: Date.now(), projection: host.session?.projection() }));
