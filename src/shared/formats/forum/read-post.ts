import { refuse, type Refusal, type Refused } from '../../base/core/result';
import { LIMITS } from '../../base/text/limits';
import type { Order } from '../../model/orders/card';
import { startsWithOrder } from '../orders/clauses';
import type { OrderContext } from '../orders/context';
import { refusedLine } from '../orders/mend-line';
import { hasGameWords, hasOrderWords, namesVessel } from '../orders/order-like';
import { closed, NO_VESSEL, readLine, type LineState } from '../orders/read-line';
import { isPageFurniture } from './page-text';
import { readPostLine, type PostedOrders } from './post-line';
import { isRowOf, readPostRow, tableStartedBy, type PostTable } from './post-table';
import { bareShout, isCourtesy, isRemark, isRetraction, qualifierIn, turnNamed, type WeaponType } from './talk';
import type { PostLine } from './voices';

/** What one line says, before any thought of who may say it or when. */
export type Meaning =
  | { readonly is: 'talk' }
  | { readonly is: 'turn'; readonly turn: number }
  /** A vessel's name or a table's header, under which orders follow. */
  | { readonly is: 'heading'; readonly turn?: number }
  /** The first part of a wrapped line. Its orders are given with the last part. */
  | { readonly is: 'continued' }
  | {
      readonly is: 'orders';
      readonly orders: readonly Order[];
      readonly holdingFire?: readonly string[];
      readonly turn?: number;
    }
  | { readonly is: 'shout'; readonly weapon: WeaponType }
  | { readonly is: 'unreadable'; readonly refusal: Refusal };

const MOST_WRAPS = 4;
const TALK: Meaning = { is: 'talk' };
const CARRIES_ON = /^(?:and|then|but|or|with|at|to|towards?|also|plus|except|followed by)\b/;
const CUT_SHORT = /(?:[,;&]|\band|\bthen)$/i;

const takenBack = refuse(
  'taken-back',
  'This takes back or changes an order. Mend or drop that order, and drop this line.',
);
const whoseOrder = refuse('whose-order', 'This may be for the ship or for what it releases. Put the name before it.');

/** The last line that was an order or may be the start of one. */
interface Previous {
  readonly line: PostLine;
  readonly words: string;
  readonly index: number;
  readonly before: LineState;
  readonly isRead: boolean;
  /** The line of which this one may be the wrapped end. */
  readonly above?: Previous;
}

/** Reads one post from the top down, since what a line means depends on those above it. */
class PostReader {
  readonly meanings: Meaning[] = [];
  private state = NO_VESSEL;
  /** `named` stands from a vessel's name until its first order, and `filled` from then on. */
  private heading?: 'named' | 'filled';
  private previous?: Previous;
  private table?: PostTable;
  private lastNumber = 0;

  constructor(
    private readonly context: OrderContext,
    private readonly isSignOff: (words: string) => boolean,
  ) {}

  add(line: PostLine): void {
    const isOwn = line.voice === 'own' || line.voice === 'signature';
    if (line.voice === 'quoted') this.close();
    const follows = line.number <= this.lastNumber + 1;
    this.lastNumber = line.number;
    if (isOwn && !follows && !this.heading && !CUT_SHORT.test(this.previous?.words ?? '')) this.close();
    this.meanings.push(isOwn && line.words !== '' ? (this.inTable(line) ?? this.read(line, follows)) : TALK);
  }

  private close(): void {
    this.state = closed(this.state);
    this.heading = this.previous = undefined;
  }

  private inTable({ text, words }: PostLine): Meaning | undefined {
    if (words.length > LIMITS.lineLength) return undefined;
    const cells = text.includes('\t') ? text : words;
    const started = tableStartedBy(cells);
    if (started || !this.table || !isRowOf(this.table, cells)) {
      this.table = started;
      if (started) this.close();
      return started && { is: 'heading' };
    }
    const read = readPostRow(this.table, cells, this.context);
    if (!read.ok) return { is: 'unreadable', refusal: read.refusal };
    return read.value.length > 0 ? { is: 'orders', orders: read.value } : { is: 'heading' };
  }

  private read(line: PostLine, follows: boolean): Meaning {
    const { context, state, previous } = this;
    // A vessel's name may itself look like markup.
    const isOddName = ({ name }: { name: string }) => line.text.includes(name) && !line.words.includes(name);
    const words = line.text !== line.words && context.vessels.some(isOddName) ? line.text : line.words;
    const turn = turnNamed(words);
    if (turn !== undefined && !namesVessel(words, context)) return { is: 'turn', turn };
    if (/^[-–—_=]{2,}$/.test(words)) {
      // A rule underlines a name, and anywhere else ends its orders.
      if (this.heading !== 'named') this.close();
      return TALK;
    }
    const weapon = bareShout(words);
    const alone = weapon && !this.heading ? undefined : readPostLine(words, context, state);
    if (!alone?.ok && weapon) return { is: 'shout', weapon };
    if (!alone) return TALK;

    const mayJoin = previous && follows && !line.isBullet && !(alone.ok && alone.value.named && !alone.value.isHeading);
    const needsJoin =
      !alone.ok ||
      !previous?.isRead ||
      (alone.value.isHeading && /^[td]\d+$/i.test(words) && CUT_SHORT.test(previous.words));
    const above = mayJoin ? previous : undefined;
    const joined = needsJoin && !isCourtesy(words) && !isPageFurniture(words) ? this.joined(above, words) : undefined;
    if (joined) return joined;
    const start = { line, words, before: state, above };
    if (!alone.ok) return this.unread(start, alone, follows);
    const isNested =
      previous &&
      line.indent > previous.line.indent &&
      line.isBullet &&
      state.released.length > previous.before.released.length;
    if (isNested && !alone.value.named) return { is: 'unreadable', refusal: whoseOrder.refusal };
    return this.accept(alone.value, start);
  }

  /** Reads `words` as the end of a line that was wrapped, once or several times. */
  private joined(last: Previous | undefined, words: string): Meaning | undefined {
    let whole = words;
    const parts: Previous[] = [];
    for (let part = last; part && parts.length < MOST_WRAPS; part = part.above) {
      whole = `${part.words} ${whole}`;
      parts.push(part);
      const read = readPostLine(whole, this.context, part.before);
      if (!read.ok || read.value.orders.length === 0) continue;
      for (const { index } of parts) this.meanings[index] = { is: 'continued' };
      return this.accept(read.value, { ...part, words: whole });
    }
    return undefined;
  }

  private accept(read: PostedOrders, start: Omit<Previous, 'index' | 'isRead'>): Meaning {
    const { orders, holdingFire, named, isHeading, turn } = read;
    this.state = read.after;
    this.heading = named ? (isHeading ? 'named' : undefined) : this.heading && 'filled';
    this.previous = isHeading ? undefined : { ...start, index: this.meanings.length, isRead: true };
    if (orders.length + holdingFire.length > 0) return { is: 'orders', orders, holdingFire, turn };
    return named ? { is: 'heading', turn } : TALK;
  }

  /** Whether a line that cannot be read stands where an order would, or has the signs of one. */
  private isMeantAsOrder({ words, isBullet }: PostLine, follows: boolean): boolean {
    const { context, heading, previous } = this;
    if (hasOrderWords(words) || (namesVessel(words, context) && !isRemark(words))) return true;
    if (isCourtesy(words) || isPageFurniture(words) || this.isSignOff(words) || qualifierIn(words)) return false;
    if (heading && (follows || isBullet || heading === 'named' || hasGameWords(words))) return true;
    if (!previous?.isRead || !follows) return false;
    const isFragment =
      !/[.!?]$/.test(previous.words) &&
      /^[\p{Ll}\d(+-]/u.test(words) &&
      (hasGameWords(words) || /^\W*(?:\d|max\b|full\b|off\b)/.test(words));
    return (
      CUT_SHORT.test(previous.words) || CARRIES_ON.test(words) || isFragment || (isBullet && !previous.line.isBullet)
    );
  }

  /** Whether a line would be an order with some vessel's name before it, or in place of the name that it has. */
  private isOrderForAnyone(words: string): boolean {
    const vessels = this.context.vessels.slice(0, 1);
    const [, name = '', orders = ''] = /^(?:([^:]{1,60}): )?(.*)$/.exec(words) ?? [];
    // `Same` and `Clear` are answers in any chat.
    if (name === '' && /^(?:same|clear|keep|silent|manual|repeat)\W*$/i.test(orders)) return false;
    const read = startsWithOrder(orders) && readLine(orders, this.context, { ...NO_VESSEL, vessels });
    return (
      read &&
      read.ok &&
      read.value.orders.some((order) => order.type === 'card' && typeof order.card.intent !== 'object')
    );
  }

  private unread(start: Omit<Previous, 'index' | 'isRead'>, read: Refused, follows: boolean): Meaning {
    const { line, words, before } = start;
    const isShort = words.length <= LIMITS.lineLength;
    const clipped = { ...line, words: words.slice(0, LIMITS.lineLength) };
    const isTakenBack = isRetraction(clipped.words);
    const isMeant =
      isTakenBack ||
      this.isMeantAsOrder(clipped, follows) ||
      (isShort ? this.isOrderForAnyone(words) : hasOrderWords(words));
    const refusal =
      isShort && (isMeant || words.length < 80)
        ? refusedLine(words, read.refusal, this.context, before).refusal
        : read.refusal;
    const isMisspelt = refusal.rewordings?.some(
      ({ to }) => !to.endsWith(words) && to.includes(' ') && namesVessel(to, this.context),
    );
    if (!isMeant && !(isMisspelt && !namesVessel(words, this.context))) {
      this.close();
      return TALK;
    }
    // What cannot be read may be another vessel's name, so the lines under it are nobody's until it is mended.
    if (!startsWithOrder(clipped.words)) this.close();
    this.previous = { ...start, index: this.meanings.length, isRead: false };
    return { is: 'unreadable', refusal: isTakenBack ? takenBack.refusal : refusal };
  }
}

/** What each line of a post says, to an author for whom only the vessels of `context` exist. */
export function readPost(
  lines: readonly PostLine[],
  context: OrderContext,
  isSignOff: (words: string) => boolean,
): Meaning[] {
  const reader = new PostReader(context, isSignOff);
  for (const line of lines) reader.add(line);
  return reader.meanings;
}
