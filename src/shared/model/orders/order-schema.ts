import { z } from 'zod';
import { filledName, name } from '../../base/core/name-schema';
import type { Card, CardField, Order } from './card';

// These schemas check shape and size. Whether a figure makes sense is for the rules to say, in better words.

const figure = z.number().min(-1e9).max(1e9);
const figureOrMax = z.union([figure, z.literal('max')]);

const cardFields = {
  turn: z.union([
    z.strictObject({ right: figure, up: figure }),
    z.strictObject({ bearing: figure.optional(), elevation: figure.optional() }),
  ]),
  thrust: z.strictObject({ burn: figureOrMax.optional(), engines: figure.optional() }),
  scan: figure,
  reactor: figureOrMax,
  release: z.array(name).max(1000),
  guard: z.union([z.strictObject({ range: figure, torpedoes: z.boolean().optional() }), z.literal('off')]),
  fuse: z.union([z.strictObject({ range: figure, contact: name.optional() }), z.literal('off')]),
  intent: z.union([
    z.strictObject({ type: z.enum(['intercept', 'match', 'evade']), target: name }),
    z.strictObject({ type: z.literal('range'), target: name, range: figure }),
    z.strictObject({
      type: z.literal('goto'),
      target: z.union([name, z.strictObject({ range: figure, bearing: figure, elevation: figure })]),
    }),
    z.strictObject({ type: z.literal('silent') }),
    z.literal('off'),
  ]),
  helm: z.string().max(1000),
  keep: z.boolean(),
  claimedEnergy: figure,
} satisfies Record<CardField, z.ZodType>;

export const cardSchema = z.strictObject(cardFields).partial() satisfies z.ZodType<Card>;

const addressed = { vessel: name, place: z.string().max(5000).optional() };

export const orderSchema: z.ZodType<Order, Order> = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('card'),
    ...addressed,
    card: cardSchema,
    clear: z.boolean().optional(),
    erase: z.array(cardSchema.keyof()).max(100).optional(),
    same: z.boolean().optional(),
  }),
  z.strictObject({ type: z.literal('fire'), ...addressed, target: name, energy: figure.optional() }),
  z.strictObject({ type: z.literal('detonate'), ...addressed }),
]);

/** A declaration from a shout or a station was read from no file, so it has no `place`. */
export const declarationSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('fire'),
    vessel: filledName,
    target: filledName,
    energy: z.int().min(1).max(1000).optional(),
  }),
  z.object({ type: z.literal('detonate'), vessel: filledName }),
]);
