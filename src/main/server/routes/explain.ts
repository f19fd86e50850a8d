import { Hono } from 'hono';
import { z } from 'zod';
import { explain } from '../../../shared/control/explain/explain';
import { TOPICS } from '../../../shared/control/explain/working';
import { name } from '../../../shared/base/core/name-schema';
import { evidenceIn } from '../../session/evidence';
import { orRefuse } from '../../system/refusal-error';
import type { Hall } from '../host/host';
import { checked, counting } from '../http/requests';

const question = z.object({
  topic: z.enum(TOPICS),
  vessel: name,
  team: name.optional(),
  turn: counting.optional(),
});

export default (hall: Hall) =>
  new Hono().get('/', checked('query', question), (c) => {
    const { turn, ...asked } = c.req.valid('query');
    return c.json(orRefuse(explain(evidenceIn(hall.requireFile(), turn), asked)));
  });
