import { Hono } from 'hono';
import { z } from 'zod';
import { name } from '../../../shared/base/core/name-schema';
import { LIMITS } from '../../../shared/base/text/limits';
import { wordedGame } from '../../../shared/control/replay/worded-record';
import { commandSchema } from '../../../shared/model/game/command-schema';
import { scoreOf } from '../../../shared/model/game/score';
import type { Card } from '../../../shared/model/orders/card';
import { cardSchema } from '../../../shared/model/orders/order-schema';
import { throwRefusal } from '../../system/refusal-error';
import { isControl } from '../host/guards';
import type { Host } from '../host/host';
import { consoleStream, noteTypist } from '../host/live';
import { STREAM_METHODS } from '../http/line-stream';
import { checked, counting, key } from '../http/requests';

const sending = z.object({
  commands: z.array(commandSchema).min(1).max(1000),
  turn: z.int(),
  key,
  /** A Resolve uses none of these teams' typing. */
  leaveOut: z.array(name).max(LIMITS.orders).optional(),
  /** The game that the screen was showing. */
  path: z.string().optional(),
  /** The commands are refused if they arrive after this time by the server's clock, in milliseconds. */
  expires: z.number().optional(),
  replaces: z
    .array(z.object({ vessel: name, card: (cardSchema as z.ZodType<Card, Card>).optional() }))
    .max(LIMITS.orders)
    .optional(),
});

const typist = z.object({ window: key, turn: z.int(), unfinished: z.array(z.string().max(300)).max(10) });

const step = checked('json', z.object({ id: z.int() }));

export default (host: Host) =>
  new Hono()
    .get('/', (c) => c.json(wordedGame(host.requireSession().game())))
    .on(STREAM_METHODS, '/live', (c) => consoleStream(host, () => isControl(c, host)).respond(c))
    .get('/at', checked('query', z.object({ turn: counting })), (c) =>
      c.json(host.requireSession().gameAt(c.req.valid('query').turn)),
    )
    .get('/score', (c) => c.json({ teams: scoreOf(host.requireSession().game()) }))
    .get('/history', (c) => c.json(host.requireSession().history()))
    .post('/commands', checked('json', sending), (c) => {
      const { commands, path, expires = Infinity, ...rest } = c.req.valid('json');
      if (Date.now() > expires) throwRefusal('expired', 'That took too long to reach the game, so it was not done.');
      return c.json(host.requireSession(path).run(commands, rest));
    })
    .post('/withdraw', checked('json', sending.pick({ key: true, path: true })), (c) => {
      const given = c.req.valid('json');
      return c.json(host.requireSession(given.path).withdraw(given.key));
    })
    .post('/typing', checked('json', typist), (c) => {
      noteTypist(host.requireSession(), c.req.valid('json'));
      host.changed();
      return c.json({});
    })
    .post('/undo', step, (c) => c.json(host.requireSession().undo(c.req.valid('json').id)))
    .post('/redo', step, (c) => c.json(host.requireSession().redo(c.req.valid('json').id)));
