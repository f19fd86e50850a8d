import { Hono } from 'hono';
import { projectionOf } from '../../../shared/room/projection';
import { roomOf } from '../../stations/bridges';
import type { Hall } from '../hall';

// The machine that drives the projector stands among the players, so it holds no code and is sent no secret.
export const audience = 'public';

export default (hall: Hall) =>
  new Hono().get('/', (c) => {
    const { file } = hall;
    const projection = file && projectionOf(file.game(), roomOf(file));
    return c.json({ now: Date.now(), projection });
  });
