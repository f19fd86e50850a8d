import { Hono } from 'hono';
import { z } from 'zod';
import { FORM_NAMES, OVERRULE_BOXES, type OverruleBox } from '../../../shared/overrule/forms';
import { LIMITS } from '../../../shared/text/limits';
import { overrule } from '../../desk/overrule';
import { orRefuse } from '../../refusal-error';
import type { Hall } from '../hall';
import { checked } from '../requests';

const text = z.string().max(LIMITS.lineLength);

const ruling = z.object({
  turn: z.int(),
  key: z.string().min(1).max(200),
  form: z.enum(FORM_NAMES),
  written: z.partialRecord(z.enum(Object.keys(OVERRULE_BOXES) as OverruleBox[]), text),
  reason: text,
});

export default (hall: Hall) =>
  new Hono().post('/', checked('json', ruling), (c) => {
    const { turn, key, ...given } = c.req.valid('json');
    return c.json(orRefuse(overrule(hall.requireFile(), given, { turn, key })));
  });
