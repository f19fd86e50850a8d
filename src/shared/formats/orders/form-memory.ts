import type { Inferred } from '../../base/core/inferred';
import type { enteredRow, formsSchema } from './form-schema';

export type EnteredRow = Inferred<typeof enteredRow>;
export type FormsNote = Inferred<typeof formsSchema>;

export const NO_FORMS: FormsNote = { imports: [], skippedTitles: [] };

/** What Control has said to leave out of one table. */
export interface Skips {
  /** By number, from 1. */
  readonly skipRows?: readonly number[];
  /** By letter. */
  readonly skipColumns?: readonly string[];
}

export interface TableOptions extends Skips {
  readonly forms?: FormsNote;
}

/** The entries whose steps have not been undone. */
export function stillStanding<T extends { readonly step?: number }>(
  entries: readonly T[],
  steps: readonly { readonly id: number }[],
): T[] {
  const ids = new Set(steps.map(({ id }) => id));
  return entries.filter(({ step }) => step === undefined || ids.has(step));
}
