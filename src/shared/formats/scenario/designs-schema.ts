import { z } from 'zod';
import { MAX_NAME_LENGTH } from '../../base/core/names';
import { LIMITS } from '../../base/text/limits';
import type { Design } from '../../model/vessels/design';

// The limit allows for characters of two code units each, and for a drive's rating.
const name = z
  .string()
  .min(1)
  .max(2 * MAX_NAME_LENGTH + 4);

/** This checks only shape and size. `designProblems` decides whether a design is legal. */
export const designsSchema: z.ZodType<Design[]> = z
  .array(
    z.strictObject({
      name,
      parts: z.array(z.strictObject({ part: name, armored: z.boolean() })).max(LIMITS.partsInDesign),
      carries: z.array(name).max(LIMITS.carriedInDesign),
    }),
  )
  .max(LIMITS.designs);
