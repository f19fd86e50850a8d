import { Hono } from 'hono';
import { z } from 'zod';
import { roomChangeSchema } from '../../../shared/control/room/change-schema';
import { declarationSchema } from '../../../shared/model/orders/order-schema';
import type { Host } from '../host/host';
import { checked, key } from '../http/requests';

const changing = z.object({ turn: z.int(), change: roomChangeSchema });
const declaring = z.object({ turn: z.int(), id: key, declaration: declarationSchema });

export default (host: Host) =>
  new Hono()
    .post('/', checked('json', changing), (c) => {
      const { turn, change } = c.req.valid('json');
      return c.json(host.requireSession().changeRoom(turn, change));
    })
    .post('/declare', checked('json', declaring), (c) => {
      const { turn, id, declaration } = c.req.valid('json');
      return c.json(host.requireSession().answerShout(turn, id, declaration));
    });
