import { done, type Refused, type Result } from '../../base/core/result';
import type { Scanner } from '../../base/text/scanner';
import { quoted } from '../../base/text/tidy';
import { listed } from '../../base/text/words';
import type { OrderDraft } from './order-draft';

/** Reads what follows an order's opening words into the draft. `said` is the line from those words on. */
export type Clause = (scanner: Scanner, draft: OrderDraft, said: string) => Result<void>;

/** The words that open an order, and the reader of the rest of it. */
export type Phrase = readonly [opening: RegExp, clause: Clause];

/** A pattern for a `Scanner` that ends where a word does. A figure may follow with no space, as in `b1`. */
export const words = (pattern: string): RegExp => new RegExp(`(?:${pattern})(?![a-zà-ÿ'’])`, 'iy');

export const phrase = (pattern: string, clause: Clause): Phrase => [words(pattern), clause];

export const either =
  (pattern: RegExp, then: Clause, otherwise: Clause): Clause =>
  (scanner, draft, said) =>
    (scanner.take(pattern) ? then : otherwise)(scanner, draft, said);

export const sayNothing: Clause = () => done;

export const MAX_WORDS = 'max(?:imum|imal)?|full';
export const MAX = words(`(?:(?:at|to|on|with) )?(?:m|${MAX_WORDS})(?: (?:power|energy|output))?`);
export const OFF = words('(?:(?:to|is|are|stays?) )?(?:off|none|nil)|no(?= ?(?:[,;.!]|$))');
export const DO_NOT = "(?:do not|does not|don['’]?t|doesn['’]?t|will not|won['’]?t|not)";
export const CARRY_ON =
  '(?:maintain(?:s|ing)?|hold(?:s|ing)?|keep(?:s|ing)?|stay(?:s|ing)? on|continu(?:es?|ing)(?: on)?)';

/** Refuses what the scanner has taken since `said`, and offers each of `readings` in its place. */
export function askWhich(scanner: Scanner, said: string, readings: readonly string[]): Refused {
  const written = said.slice(0, said.length - scanner.rest.length).trimEnd();
  const choice = listed(readings.map(quoted), 'or');
  const question = readings.length > 1 ? `could mean ${choice}. Write which.` : `is not clear. Did you mean ${choice}?`;
  const rewordings = readings.map((reading) => ({ from: said, to: reading + said.slice(written.length) }));
  return { ok: false, refusal: { cause: 'ambiguous-order', message: `${quoted(written)} ${question}`, rewordings } };
}

export const ambiguous =
  (...readings: string[]): Clause =>
  (scanner, _draft, said) =>
    askWhich(scanner, said, readings);
