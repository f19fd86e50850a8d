import type { OrderContext } from '../orders/context';
import type { LineState } from '../orders/read-line';
import { readPostLine, type PostedOrders } from './post-line';
import type { PostLine } from './voices';

/** A line that was an order, or may be the start of one. */
export interface OrderStart {
  readonly line: PostLine;
  readonly words: string;
  /** Its place among the lines of its post. */
  readonly index: number;
  readonly before: LineState;
  readonly isRead: boolean;
  /** The line of which this one may be the wrapped end. */
  readonly above?: OrderStart;
}

interface JoinedLine {
  readonly read: PostedOrders;
  /** The first part, with the words of all the parts. */
  readonly start: OrderStart;
  /** The places of every part but the last. */
  readonly continued: readonly number[];
}

const MOST_WRAPS = 4;

export const isCutShort = (start: OrderStart | undefined): boolean =>
  /(?:[,;&]|\band|\bthen)$/i.test(start?.words ?? '');

/** Reads `words` as the end of a line that was wrapped, once or several times. */
export function joinedLine(last: OrderStart | undefined, words: string, context: OrderContext): JoinedLine | undefined {
  let whole = words;
  const continued: number[] = [];
  for (let part = last; part && continued.length < MOST_WRAPS; part = part.above) {
    whole = `${part.words} ${whole}`;
    continued.push(part.index);
    const read = readPostLine(whole, context, part.before);
    if (read.ok && read.value.orders.length > 0) {
      return { read: read.value, start: { ...part, words: whole }, continued };
    }
  }
  return undefined;
}
