import { ok, refuse, type Refusal, type Result } from '../../base/core/result';
import { LIMITS } from '../../base/text/limits';
import { splitLine } from '../../base/text/table';
import type { Declaration, Order } from '../../model/orders/card';
import type { OrderContext } from '../orders/context';
import { speaksOfGame } from '../orders/game-words';
import { readLine, type LineState, type OrderLine } from '../orders/read-line';
import { headerDelimiter, readTable, tightened } from '../orders/read-table';
import { lineTooLong, withoutComment } from '../orders/read-text';
import { headerScore, readHeader } from '../orders/table-header';
import type { PostLine } from './posts';
import { isHarmless, startsWithCourtesy, turnNamed, type IsName } from './harmless';

/** What one line says, before any thought of who may say it or when. */
export type Meaning = (
  | { readonly is: 'harmless' }
  /** The team's own words, which are no order and have no sign of one. */
  | { readonly is: 'talk' }
  | { readonly is: 'turn'; readonly turn: number }
  /** A vessel's name or a table's header, under which orders follow. */
  | { readonly is: 'heading'; readonly turn?: number }
  /** The first part of a wrapped line, whose orders are given with the last part, or a box that was left blank. */
  | { readonly is: 'continued' }
  | ({ readonly is: 'orders'; readonly orders: readonly Order[] } & Partial<PostedOrders>)
  | { readonly is: 'shout'; readonly weapon: Declaration['type'] }
  | { readonly is: 'unreadable'; readonly refusal: Refusal }
) & {
  /** The words of the line that say nothing to the reader, and may have said something to their writer. */
  readonly unread?: string;
};

export const ordersIn = (meaning: Meaning | undefined): readonly Order[] =>
  meaning?.is === 'orders' ? meaning.orders : [];

/** The names that a post's writer can use: the game's, and people's. */
export interface PostContext {
  readonly context: OrderContext;
  readonly isName: IsName;
}

export interface PostedOrders extends OrderLine {
  /** The turn that the line itself names, as in `Turn 5: Valiant: burn 1`. */
  readonly turn?: number;
  readonly unread?: string;
}

/** Only Control can tell what such a line was meant to do. */
export const inDoubt = (message: string): Refusal => ({ cause: 'in-doubt', message });

export const NO_ORDER = refuse('missing', "This is no order: it needs a vessel's name and an order.");

const BREAK = /(?:[.!,:;]+| [-–—]) /g;
const MOST_BREAKS = 6;

/** These mark what follows as the last word, so it may overrule what stands above it. */
export const CORRECTION_LABEL = /^(?:edit(?:ed)?|update|correction|actually|oops|(?:new|revised|final) orders)\W*$/i;

/** What may stand before the orders on a line: a title, a greeting, a label, or whole sentences about something else. */
function openingOf(words: string, { context, isName }: PostContext): Pick<PostedOrders, 'turn' | 'unread'> | undefined {
  const turn = turnNamed(words, isName);
  if (turn !== undefined || isHarmless(words, isName)) return { turn };
  const standsApart =
    /[.!]$/.test(words) ||
    CORRECTION_LABEL.test(words) ||
    /^(?:ok(?:ay)?|so|ps)\W*$/i.test(words) ||
    (startsWithCourtesy(words) && !/,.*,/.test(words));
  return standsApart && !speaksOfGame(words, context) ? { unread: words } : undefined;
}

/** After the orders, any words but thanks and the like are too likely to be about them. */
function endingOf(words: string, { context, isName }: PostContext): Pick<PostedOrders, 'unread'> | undefined {
  if (isHarmless(words, isName)) return {};
  return startsWithCourtesy(words) && !speaksOfGame(words, context) ? { unread: words } : undefined;
}

const unreadOf = (...parts: (string | undefined)[]) => parts.filter(Boolean).join(' … ') || undefined;

/** A line of a post, in which talk may stand before the orders, and thanks or a comment after them. */
export function readPostLine(written: string, names: PostContext, before: LineState): Result<PostedOrders> {
  const { context } = names;
  const uncommented = withoutComment(written);
  const words = uncommented.trim();
  if (words.length > LIMITS.lineLength) return lineTooLong;
  if (words === '') return NO_ORDER;
  const comment =
    /#(?!\d).*/.exec(written)?.[0] ?? (written.startsWith(uncommented) ? written.slice(uncommented.length) : '');
  const whole = readLine(words, context, before);
  if (whole.ok) return ok({ ...whole.value, unread: unreadOf(comment) });
  if (!speaksOfGame(words, context)) return whole;

  const breaks = [...words.matchAll(BREAK)];
  const openings = breaks.slice(0, MOST_BREAKS).flatMap(({ 0: mark, index }) => {
    const opening = openingOf(words.slice(0, index + mark.length).trim(), names);
    return opening ? [{ ...opening, start: index + mark.length }] : [];
  });
  const thanks = [...words.matchAll(/ (?=(?:thanks|thank you|thx|cheers)\W*$)/gi)];
  const endings = [...breaks.slice(-MOST_BREAKS), ...thanks].flatMap(({ 0: mark, index }) => {
    const ending = mark.startsWith(':') ? undefined : endingOf(words.slice(index + mark.length), names);
    return ending ? [{ ...ending, end: index }] : [];
  });

  for (const { start, turn, unread } of [{ start: 0, turn: undefined, unread: undefined }, ...openings]) {
    for (const ending of [{ end: words.length, unread: undefined }, ...endings]) {
      if (ending.end <= start || ending.end - start === words.length) continue;
      const read = readLine(words.slice(start, ending.end), context, before);
      // Only a name shows where talk stops and an order starts.
      if (!read.ok || (start > 0 && !read.value.named)) continue;
      return ok({ ...read.value, turn, unread: unreadOf(unread, ending.unread, comment) });
    }
  }
  const last = openings.at(-1);
  const inner = last && readLine(words.slice(last.start), context, before);
  return inner && !inner.ok && inner.refusal.cause !== 'no-vessel' ? inner : whole;
}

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

const MOST_WRAPS = 4;

export const isCutShort = (start: OrderStart | undefined): boolean =>
  /(?:[,;&]|\band|\bthen)$/i.test(start?.words ?? '');

/**
 * Reads `words` as the end of a line that was wrapped, once or several times. `start` is the first part, with the words
 * of all the parts, and `continued` has the places of every part but the last.
 */
export function joinedLine(last: OrderStart | undefined, words: string, names: PostContext) {
  // A lone figure under another is as likely to correct it as to follow it, and a comment ends with its line.
  if (last && ((/^[td]?\d+\W*$/i.test(words) && /\d°?$/.test(last.words)) || last.words.includes('#'))) {
    return undefined;
  }
  let whole = words;
  const continued: number[] = [];
  for (let part = last; part && continued.length < MOST_WRAPS; part = part.above) {
    whole = `${part.words} ${whole}`;
    continued.push(part.index);
    const read = readPostLine(whole, names, part.before);
    if (read.ok && read.value.orders.length > 0 && !read.value.unread?.endsWith(words)) {
      return { read: read.value, start: { ...part, words: whole }, continued };
    }
  }
  return undefined;
}

/** The header of a table that stands in a post. Each row is read by itself, so that each has its own verdict. */
export interface PostTable {
  readonly delimiter: string;
  readonly header: readonly string[];
}

export function tableStartedBy(line: string): PostTable | undefined {
  const delimiter = /vessel|ship|name/i.test(line) && /[|\t,;]/.test(line) ? headerDelimiter(line) : undefined;
  const header = delimiter ? splitLine(line, delimiter) : [];
  return delimiter && headerScore(header) === 2 ? { delimiter, header } : undefined;
}

export const isRowOf = ({ delimiter, header }: PostTable, line: string): boolean =>
  line.includes(delimiter) && (delimiter === '|' || line.split(delimiter).length >= header.length);

/** The cells of a row that stand under no order's title, such as its notes. */
function unreadCells(header: readonly string[], cells: readonly string[], { context, isName }: PostContext) {
  const columns = readHeader(header, 0, context);
  const notes = columns.ok ? columns.value.filter(({ role }) => !role || role === 'comment') : [];
  return unreadOf(...notes.map(({ index }) => cells[index]?.trim() ?? '').filter((cell) => !isHarmless(cell, isName)));
}

export function readPostRow({ delimiter, header }: PostTable, line: string, names: PostContext): Meaning {
  const cells = splitLine(tightened(line, delimiter), delimiter);
  const read = readTable([header, cells], names.context);
  if (read.ok) {
    const orders = read.value.orders.map(({ place: _place, ...order }) => order);
    const unread = /\p{L}/u.test(line) ? unreadCells(header, cells, names) : undefined;
    return orders.length > 0 ? { is: 'orders', orders, unread } : { is: 'continued', unread };
  }
  const { cause, message, rewordings = [] } = read.refusal;
  const inRow = rewordings.filter(({ from, line: row }) => row === 2 && line.includes(from));
  const whole = inRow.map(({ from, to }) => ({ from: line, to: line.replace(from, () => to) }));
  return { is: 'unreadable', refusal: { cause, message, ...(whole.length > 0 && { rewordings: whole }) } };
}
