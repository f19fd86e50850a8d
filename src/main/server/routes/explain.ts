import { Hono } from 'hono';
import { z } from 'zod';
import { name } from '../../../shared/base/core/name-schema';
import { explain } from '../../../shared/control/explain/explain';
import { EXPLAIN_TOPICS } from '../../../shared/control/explain/working';
import { orRefuse } from '../../system/refusal-error';
import type { Host } from '../host/host';
import { checked, counting } from '../http/requests';

const question = z.object({
  topic: z.enum(EXPLAIN_TOPICS),
  vessel: name,
  team: name.optional(),
  turn: counting.optional(),
});

export default (host: Host) =>
  new Hono().get('/', checked('query', question), (c) => {
    const { turn, ...asked } = c.req.valid('query');
    return c.json(orRefuse(explain(host.requireSession().evidence(turn), asked)));
  });
