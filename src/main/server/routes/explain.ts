import { Hono } from 'hono';
import { z } from 'zod';
import { explain } from '../../../shared/explain/explain';
import { TOPICS } from '../../../shared/explain/working';
import { name } from '../../../shared/name-schema';
import { evidenceIn } from '../../desk/evidence';
import { orRefuse } from '../../refusal-error';
import type { Hall } from '../hall';
import { checked, counting } from '../requests';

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
