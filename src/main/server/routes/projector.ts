import { Hono } from 'hono';
import { projectionOf } from '../../../shared/room/projection';
import { ROOM_NOTE, roomAt } from '../../../shared/room/room';
import type { Hall } from '../hall';

// The machine that drives the projector stands among the players, so it holds no code and is sent no secret.
export const audience = 'public';

export default (hall: Hall) =>
  new Hono().get('/', (c) => {
    const game = hall.file?.game();
    const projection = game && projectionOf(game, roomAt(hall.file?.note(ROOM_NOTE), game.turn));
    return c.json({ now: Date.now(), projection });
  });
