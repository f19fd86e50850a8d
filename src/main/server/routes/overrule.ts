import { Hono } from 'hono';
import { z } from 'zod';
import { LIMITS } from '../../../shared/base/text/limits';
import { FORM_NAMES, OVERRULE_BOXES, type OverruleBox } from '../../../shared/control/overrule/forms';
import type { Host } from '../host/host';
import { checked, key } from '../http/requests';

const text = z.string().max(LIMITS.lineLength);

const ruling = z.object({
  turn: z.int(),
  key,
  form: z.enum(FORM_NAMES),
  written: z.partialRecord(z.enum(Object.keys(OVERRULE_BOXES) as OverruleBox[]), text),
  reason: text,
});

export default (host: Host) =>
  new Hono().post('/', checked('json', ruling), (c) => {
    const { form, written, reason, ...options } = c.req.valid('json');
    return c.json(host.requireSession().overrule({ form, written, reason }, options));
  });
