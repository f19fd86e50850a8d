import { z } from 'zod';
import { filledName as name } from '../../base/core/name-schema';
import { declarationSchema as declaration } from '../../model/orders/order-schema';
import { MAX_TURN_SECONDS } from '../../model/room/clock';
import { AUTO_SWITCHES, MAX_ANNOUNCEMENT_LENGTH, type RoomChange } from './change-room';
import { LONGEST_CAPTAINS_WAIT, SHOUT_SOURCES } from './room';

const id = z.string().min(1).max(100);

const shout = z.strictObject({
  id,
  team: name,
  weapon: z.enum(['fire', 'detonate']).optional(),
  declaration: declaration.optional(),
  source: z.enum(SHOUT_SOURCES).optional(),
});

const turnLength = z.int().min(0).max(MAX_TURN_SECONDS);

export const autoChangeSchema = z
  .strictObject({ to: z.enum(AUTO_SWITCHES), seconds: turnLength, dice: z.boolean() })
  .partial();

export const roomChangeSchema: z.ZodType<RoomChange> = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('weapons'), held: z.boolean(), captains: z.boolean().optional() }),
  autoChangeSchema.extend({ type: z.literal('auto') }),
  z.strictObject({ type: z.literal('captains-wait'), seconds: z.int().min(0).max(LONGEST_CAPTAINS_WAIT) }),
  z.strictObject({ type: z.literal('shout'), shout }),
  z.strictObject({ type: z.literal(['tie', 'dismiss', 'withdraw']), id }),
  z.strictObject({ type: z.literal('put-back'), id, team: name }),
  z.strictObject({ type: z.literal('fill-in'), id, declaration }),
  z.strictObject({ type: z.literal('self-resolving'), on: z.boolean() }),
  z.strictObject({ type: z.literal(['queried', 'handed-in']), team: name, on: z.boolean() }),
  z.strictObject({ type: z.literal('clock'), action: z.enum(['start', 'pause', 'rewind']) }),
  z.strictObject({ type: z.literal('turn-length'), seconds: turnLength }),
  z.strictObject({ type: z.literal('add-time'), seconds: z.int().min(-MAX_TURN_SECONDS).max(MAX_TURN_SECONDS) }),
  z.strictObject({
    type: z.literal('announce'),
    announcement: z.strictObject({ id, text: z.string().trim().min(1).max(MAX_ANNOUNCEMENT_LENGTH) }),
  }),
]);
