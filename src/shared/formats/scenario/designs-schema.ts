import { z } from 'zod';
import { MAX_NAME_LENGTH } from '../../base/core/names';
import { LIMITS } from '../../base/text/limits';
import type { Design } from '../../model/vessels/design';

// The limit allows for characters of two code units each, and for a drive's rating.
const LONGEST_NAME = 2 * MAX_NAME_LENGTH + 4;
const name = z.string().min(1).max(LONGEST_NAME);

const parts = z.array(z.strictObject({ part: name, armored: z.boolean() })).max(LIMITS.partsInDesign);
const design = z.strictObject({ name, parts, carries: z.array(name).max(LIMITS.carriedInDesign) });

/** This checks only shape and size. `designProblems` decides whether a design is legal. */
export const designsSchema: z.ZodType<Design[]> = z.array(design).max(LIMITS.designs);
