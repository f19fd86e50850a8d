import { Hono } from 'hono';
import { projectionOf } from '../../../shared/control/room/projection';
import type { Host } from '../host/host';

// The machine that drives the projector stands among the players, so it holds no code and is sent no secret.
export const access = 'public';

export default (host: Host) =>
  new Hono().get('/', (c) => {
    const { session } = host;
    const projection = session && projectionOf(session.game(), session.room());
    return c.json({ now: Date.now(), projection });
  });
