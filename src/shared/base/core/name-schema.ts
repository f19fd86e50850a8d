import { z } from 'zod';

/** Room for any misspelling of a name, so that the rules can say what was meant. */
export const name = z.string().max(200);

export const filledName = z.string().trim().min(1).pipe(name);
