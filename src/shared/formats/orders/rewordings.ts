import { distinct } from '../../base/core/lists';
import type { Refusal, Refused, Result, Rewording } from '../../base/core/result';
import { plainText, quoted } from '../../base/text/tidy';
import { listed } from '../../base/text/words';
import type { OrderContext } from './context';
import { respellings } from './spelling';

const MOST_OFFERS = 6;

/** `text` with each reading that a refusal offers for its end. A reading that asks a question in turn is followed. */
function readings(
  text: string,
  { rewordings = [] }: Refusal,
  read: (text: string) => Result<unknown>,
  depth = 2,
): string[] {
  return rewordings.flatMap(({ from, to }) => {
    if (!text.endsWith(from)) return [];
    const reading = text.slice(0, text.length - from.length) + to;
    const tried = read(reading);
    return tried.ok ? [reading] : depth > 0 ? readings(reading, tried.refusal, read, depth - 1) : [];
  });
}

/**
 * The refusal of a line or a cell, with the rewordings of the whole of it that `read` accepts: its readings if it is
 * ambiguous, or else its spelling put right, or else the caller's own `guesses`.
 */
export function withRewordings(
  text: string,
  refusal: Refusal,
  context: OrderContext,
  read: (text: string) => Result<unknown>,
  guesses: () => readonly string[] = () => [],
): Refused {
  const { rewordings: _partial, ...bare } = refusal;
  const offer = (texts: readonly string[], hint?: string): Refused => {
    const sentence = bare.message.replace(/ (?:An order starts with|Did you mean) .*/, '');
    const message = hint ? `${sentence} Did you mean ${hint}?` : bare.message;
    const rewordings = distinct(texts).map((to) => ({ from: text, to }));
    return { ok: false, refusal: { ...bare, message, ...(texts.length > 0 && { rewordings }) } };
  };
  if (refusal.rewordings) return offer(readings(text, refusal, read).slice(0, MOST_OFFERS));
  const respelt = respellings(text, context).filter((each) => read(each.text).ok);
  if (respelt.length > 0) {
    return offer(
      respelt.map((each) => each.text),
      listed(
        respelt.map(({ words }) => listed(words)),
        'or',
      ),
    );
  }
  const guessed = guesses().filter((guess) => read(guess).ok);
  return guessed.length > MOST_OFFERS ? offer([]) : offer(guessed, listed(guessed.map(quoted), 'or'));
}

/** Says on which line of the input a refusal's rewordings are to be made. */
export function onLine<T>(line: number, result: Result<T>): Result<T> {
  if (result.ok || !result.refusal.rewordings) return result;
  const rewordings = result.refusal.rewordings.map((rewording) => ({ ...rewording, line }));
  return { ok: false, refusal: { ...result.refusal, rewordings } };
}

/** The input after a rewording that a person has chosen. */
export function reworded(input: string, { from, to, line = 1 }: Rewording): string {
  const lines = plainText(input).split('\n');
  // The readers see runs of spaces as one.
  const pattern = new RegExp(from.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replaceAll(' ', '\\s+'));
  const tail = lines.slice(line - 1).join('\n');
  return [...lines.slice(0, line - 1), tail.replace(pattern, () => to)].join('\n');
}
