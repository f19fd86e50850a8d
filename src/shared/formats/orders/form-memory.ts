import type { Timestamp } from '../../base/text/timestamps';
import type { Order } from '../../model/orders/card';

/** A form's answer that an import has dealt with, so that the same file can be imported again as it grows. */
export interface EnteredRow {
  readonly time: Timestamp;
  /** A digest of its answers. */
  readonly body: string;
  /** What it entered. There is nothing for a row that was skipped or replaced. */
  readonly orders: readonly Order[];
}

export interface EnteredRows {
  readonly turn: number;
  /** The step in the history that the import made, if any. Once that is undone, its rows count as new again. */
  readonly step?: number;
  readonly rows: readonly EnteredRow[];
}

/** What the game file remembers of forms, outside its history. */
export interface FormsNote {
  readonly imports: readonly EnteredRows[];
  /** The titles of the columns that Control has said hold no orders. */
  readonly skippedTitles: readonly string[];
}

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

/** The note without the imports that have been undone. */
export function standingForms(note: FormsNote, steps: readonly { readonly id: number }[]): FormsNote {
  const ids = new Set(steps.map(({ id }) => id));
  return { ...note, imports: note.imports.filter(({ step }) => step === undefined || ids.has(step)) };
}
