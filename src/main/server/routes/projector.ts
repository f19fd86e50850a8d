import { Hono } from 'hono';
import { projectionOf } from '../../../shared/control/room/projection';
import { roomOf } from '../../session/stations/workspaces';
import type { Host } from '../host/host';

// The machine that drives the projector stands among the players, so it holds no code and is sent no secret.
export const audience = 'public';

export default (hall: Host) =>
  new Hono().get('/', (c) => {
    const { file } = hall;
    const projection = file && projectionOf(file.game(), roomOf(file));
    return c.json({ now: Date.now(), projection });
  });
