import { z } from 'zod';
import { filledName as name } from '../../base/core/name-schema';
import { LIMITS } from '../../base/text/limits';
import { declarationSchema } from '../orders/order-schema';
import { CAPTAINS } from '../scenario/scenario';
import { PART_STATES } from '../vessels/vessel';
import type { Overrule } from './overrule';

const coordinate = z.number().min(-LIMITS.distance).max(LIMITS.distance);
const vec = z.tuple([coordinate, coordinate, coordinate]);
const speed = z.number().min(-LIMITS.speed).max(LIMITS.speed);
const velocity = z.tuple([speed, speed, speed]);
const heading = z.strictObject({ bearing: z.int().min(0).max(360), elevation: z.int().min(-90).max(90) });

const placement = z.strictObject({
  name,
  design: name,
  position: vec,
  velocity,
  heading,
  arrives: z.int().min(1).max(LIMITS.turn).optional(),
});

const team = z.strictObject({
  name,
  side: name.optional(),
  colour: z
    .string()
    .regex(/^#[0-9a-f]{6}$/i)
    .optional(),
  briefing: z.string().max(LIMITS.proseLength).optional(),
  officers: z
    .array(z.strictObject({ role: name, name: z.string().trim().max(200) }))
    .max(LIMITS.officers)
    .optional(),
  bot: z.enum(CAPTAINS).optional(),
});

const design = z.strictObject({
  name,
  parts: z.array(z.strictObject({ part: name, armored: z.boolean() })).max(LIMITS.partsInDesign),
  carries: z.array(name).max(200),
});

const lastTold = z.strictObject({
  seen: z.int().min(0).max(LIMITS.turn),
  since: z.int().min(0).max(LIMITS.turn),
  position: vec,
  estimate: vec,
  vector: z.strictObject({
    speed: z.number().min(0).max(LIMITS.distance),
    bearing: z.number().min(0).max(360),
    elevation: z.number().min(-90).max(90),
  }),
});

export const overruleSchema: z.ZodType<Overrule, Overrule> = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('set'),
    vessel: name,
    position: vec.optional(),
    velocity: velocity.optional(),
    heading: heading.optional(),
    charge: z.int().min(0).optional(),
    released: z.boolean().optional(),
  }),
  z.strictObject({
    type: z.literal('part'),
    vessel: name,
    part: z.int().min(0),
    state: z.enum(PART_STATES),
  }),
  z.strictObject({
    type: z.literal('contact'),
    team: name,
    vessel: name,
    detected: z.boolean(),
    lastTold: lastTold.optional(),
  }),
  z.strictObject({
    type: z.literal('hit'),
    vessel: name,
    parts: z.array(z.int().min(0)).max(400),
    aboard: z.array(name).max(200),
  }),
  z.strictObject({ type: z.literal('void'), declaration: declarationSchema }),
  z.strictObject({ type: z.literal('restore'), vessel: name, aboard: z.array(name).max(200).optional() }),
  z.strictObject({ type: z.literal('destroy'), vessel: name }),
  z.strictObject({ type: z.literal('add-vessel'), team: name, placement }),
  z.strictObject({ type: z.literal('remove-vessel'), vessel: name }),
  z.strictObject({ type: z.literal('add-team'), team }),
  z.strictObject({ type: z.literal('remove-team'), team: name }),
  z.strictObject({ type: z.literal('hand-over'), vessel: name, team: name }),
  z.strictObject({ type: z.literal('refit'), vessel: name, designs: z.array(design).min(1).max(50) }),
]);
