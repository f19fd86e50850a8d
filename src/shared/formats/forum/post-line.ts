import { ok, refuse, type Result } from '../../base/core/result';
import { LIMITS } from '../../base/text/limits';
import type { OrderContext } from '../orders/context';
import { namesVessel } from '../orders/order-like';
import { readLine, type LineState, type OrderLine } from '../orders/read-line';
import { lineTooLong, withoutComment } from '../orders/read-text';
import { isAside, isCourtesy, turnNamed } from './talk';

export interface PostedOrders extends OrderLine {
  /** The turn that the line itself names, as in `Turn 5: Valiant: burn 1`. */
  readonly turn?: number;
}

const BREAK = /(?:[.!,:;]+| [-–—]) /g;
const MOST_BREAKS = 6;

/** A line of a post, in which a greeting may stand before the orders and thanks after them. */
export function readPostLine(written: string, context: OrderContext, before: LineState): Result<PostedOrders> {
  const words = withoutComment(written).trim();
  if (words.length > LIMITS.lineLength) return lineTooLong;
  if (words === '') return refuse('no-order', "This is no order: it needs a vessel's name and an order.");
  const whole = readLine(words, context, before);
  if (whole.ok) return whole;

  const breaks = [...words.matchAll(BREAK)];
  const starts = breaks.slice(0, MOST_BREAKS).flatMap(({ 0: mark, index }) => {
    const talk = words.slice(0, index + mark.length).trim();
    const titled = talk.split(/(?<=[.!]) /);
    const turn = turnNamed(titled.at(-1) ?? '');
    const rest = turn === undefined ? titled : titled.slice(0, -1);
    const isTalk = rest.every((sentence) => isCourtesy(sentence) || isAside(sentence)) && !namesVessel(talk, context);
    return isTalk ? [{ start: index + mark.length, turn }] : [];
  });
  const ends = breaks
    .slice(-MOST_BREAKS)
    .filter(({ 0: mark, index }) => !mark.startsWith(':') && isCourtesy(words.slice(index + mark.length)))
    .map(({ index }) => index)
    .filter((end) => !namesVessel(words.slice(end), context));
  const thanks = / (?:thanks|thank you|thx|cheers)\W*$/i.exec(words)?.index;

  for (const { start, turn } of [{ start: 0, turn: undefined }, ...starts]) {
    for (const end of [words.length, ...ends, ...(thanks ? [thanks] : [])]) {
      if (end <= start || end - start === words.length) continue;
      const read = readLine(words.slice(start, end), context, before);
      // Only a name shows where talk stops and an order starts.
      if (read.ok && (start === 0 || read.value.named)) return ok({ ...read.value, turn });
    }
  }
  const [last] = starts.slice(-1);
  const inner = last && readLine(words.slice(last.start), context, before);
  return inner && !inner.ok && inner.refusal.cause !== 'no-vessel' ? inner : whole;
}
