import { z } from 'zod';
import { name } from '../../base/core/name-schema';
import { LIMITS } from '../../base/text/limits';
import { orderSchema } from '../orders/order-schema';
import { CAPTAINS } from '../scenario/scenario';
import type { Command } from './command';
import { MAX_REASON_LENGTH } from './overrule';
import { overruleSchema } from './overrule-schema';

export const commandSchema: z.ZodType<Command, Command> = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('orders'), orders: z.array(orderSchema).max(LIMITS.orders), team: name.optional() }),
  z.strictObject({ type: z.literal('resolve') }),
  z.strictObject({
    type: z.literal('overrule'),
    change: overruleSchema,
    reason: z.string().max(MAX_REASON_LENGTH),
  }),
  z.strictObject({
    type: z.literal('message'),
    team: name,
    text: z.string().max(LIMITS.proseLength),
    from: name.optional(),
  }),
  z.strictObject({ type: z.literal('captain'), team: name, bot: z.enum(CAPTAINS).optional() }),
  z.strictObject({ type: z.literal('end'), winner: name.optional() }),
]);
