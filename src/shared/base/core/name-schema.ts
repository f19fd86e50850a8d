import { z } from 'zod';

/** The limit is well above a real name's, so that a misspelt name reaches the rules and gets a suggestion. */
export const name = z.string().max(200);

export const filledName = z.string().trim().min(1).pipe(name);
