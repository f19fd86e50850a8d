import { ok, refuse, within, type Result } from '../../base/core/result';
import { figureText, LIMITS } from '../../base/text/limits';
import { Scanner } from '../../base/text/scanner';
import { plainText, quoted } from '../../base/text/tidy';
import type { Order } from '../../model/orders/card';
import { readAddressees, vesselsCalled } from './addressees';
import { takeClauses } from './clauses';
import type { OrderContext } from './context';
import { TypingError } from './typing-error';

export interface ReadOrders {
  readonly orders: Order[];
  /** The turn that the text says it is for. */
  readonly turn?: number;
  /** What was passed over, each with its place. */
  readonly notes: string[];
}

/** The number in a line such as `turn 5`. */
export function statedTurn(line: string): number | undefined {
  const digits = /^turn ?:? ?(\d{1,9}) ?[:.]?$/i.exec(line)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

export const wrongTurnStated = (turn: number, { turn: open }: OrderContext) =>
  refuse('wrong-turn', `These orders are for turn ${turn}, but turn ${open} is open.`);

export const tooManyOrders = refuse('too-many-orders', `At most ${figureText(LIMITS.orders)} orders go in at once.`);

/** Orders as text: one vessel a line, its name first and then a colon. */
export function readOrders(text: string, context: OrderContext): Result<ReadOrders> {
  const lines = plainText(text).split('\n', LIMITS.rows + 2);
  if (lines.at(-1) === '') lines.pop();
  if (lines.length > LIMITS.rows) {
    return refuse('too-many-rows', `Orders have at most ${figureText(LIMITS.rows)} lines.`);
  }
  const orders: Order[] = [];
  const notes: string[] = [];
  let turn: number | undefined;
  for (const [index, written] of lines.entries()) {
    const place = `line ${index + 1}`;
    const meant = (written.split('#', 1)[0] ?? '').trim();
    if (meant.length > LIMITS.lineLength) {
      return refuse('too-long', `A line of orders has at most ${figureText(LIMITS.lineLength)} characters.`, place);
    }
    const line = meant.replace(/\s+/g, ' ');
    if (line === '') continue;
    const stated = statedTurn(line);
    if (stated !== undefined) {
      turn = stated;
      if (turn !== context.turn) return within(place, wrongTurnStated(turn, context));
      continue;
    }
    const read = within(place, readLine(line, place, context));
    if (!read.ok) return read;
    if (read.value.length === 0) notes.push(`${place}: ${quoted(line)} gives no orders, and changes nothing.`);
    orders.push(...read.value);
    if (orders.length > LIMITS.orders) return within(place, tooManyOrders);
  }
  return ok({ orders, notes, ...(turn !== undefined && { turn }) });
}

function readLine(line: string, place: string, context: OrderContext): Result<Order[]> {
  const colon = line.indexOf(':');
  if (colon < 1) return noColon(line, context);
  const vessels = readAddressees(line.slice(0, colon).trim(), context);
  if (!vessels.ok) return vessels;
  const orders: Order[] = [];
  for (const vessel of vessels.value) {
    const slip = new TypingError(vessel, context);
    const read = takeClauses(new Scanner(line.slice(colon + 1)), slip);
    if (!read.ok) return read;
    orders.push(...slip.orders(place));
  }
  return ok(orders);
}

function noColon(line: string, context: OrderContext): Result<never> {
  const words = line.split(' ', 12);
  const starts = words.map((_, index) => words.slice(0, index + 1).join(' '));
  const meant = starts.findLast((start) => vesselsCalled(context, start).length > 0);
  const example = meant ? `${meant}:${line.slice(meant.length) || ' coast'}` : 'Name: heading 95 -15, burn 1.1';
  return refuse('no-colon', `${quoted(line)} needs a vessel's name and a colon first, as in ${quoted(example)}.`);
}
