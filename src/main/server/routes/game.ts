import { Hono } from 'hono';
import { streamSSE } from 'hono/streaming';
import { z } from 'zod';
import { commandSchema } from '../../../shared/model/game/command-schema';
import { throwRefusal } from '../../system/refusal-error';
import { isControl } from '../host/guards';
import type { Host } from '../host/host';
import { updatesFor } from '../host/live';
import { checked, counting, key } from '../http/requests';

const HEARTBEAT_MS = 5000;

const sending = z.object({
  commands: z.array(commandSchema).min(1).max(1000),
  turn: z.int(),
  key,
  /** The game that the screen was showing. */
  path: z.string().optional(),
});

const step = checked('json', z.object({ id: z.int() }));

export default (host: Host) =>
  new Hono()
    .get('/', (c) => c.json(host.requireSession().game()))
    .get('/live', (c) =>
      streamSSE(c, async (stream) => {
        const nextUpdate = updatesFor(host);
        // A revoked code ends its stream.
        const write = (event: string, data: () => unknown) =>
          void (isControl(c, host) ? stream.writeSSE({ event, data: JSON.stringify(data()) }) : stream.abort());
        write('update', nextUpdate);
        const stop = host.onChange(() => write('update', nextUpdate));
        const heartbeat = setInterval(() => write('beat', Date.now), HEARTBEAT_MS);
        if (!stream.aborted) await new Promise<void>((resolve) => stream.onAbort(resolve));
        stop();
        clearInterval(heartbeat);
      }),
    )
    .get('/at', checked('query', z.object({ turn: counting })), (c) =>
      c.json(host.requireSession().gameAt(c.req.valid('query').turn)),
    )
    .get('/events', checked('query', z.object({ from: counting, to: counting })), (c) => {
      const { from, to } = c.req.valid('query');
      return c.json(host.requireSession().events(from, to));
    })
    .get('/history', (c) => c.json(host.requireSession().history()))
    .post('/commands', checked('json', sending), (c) => {
      const { commands, path, ...rest } = c.req.valid('json');
      const session = host.requireSession();
      if (path !== undefined && path !== session.path) throwRefusal('stale', 'That was meant for another game.');
      return c.json(session.run(commands, rest));
    })
    .post('/undo', step, (c) => c.json(host.requireSession().undo(c.req.valid('json').id)))
    .post('/redo', step, (c) => c.json(host.requireSession().redo(c.req.valid('json').id)));
