import { ok, refuse, within, type Result } from '../../base/core/result';
import { figureText, LIMITS } from '../../base/text/limits';
import { plainText, quoted } from '../../base/text/tidy';
import { onlyClears, type Order } from '../../model/orders/card';
import { replacesText } from '../../model/orders/order-text';
import { readAddressees } from './addressees';
import type { OrderContext } from './context';
import type { EnteredRow } from './form-memory';
import { closed, firesAnyway, NO_VESSEL, readLine, refusedLine, shotStands } from './read-line';
import { onLine } from './rewordings';
import { StandingCards } from './standing-cards';

export interface ReadOrders {
  readonly orders: Order[];
  /** What was passed over, each with its place. */
  readonly notes: string[];
  /** How many of the first orders only take back what an earlier answer to a form had entered. */
  readonly withdrawn?: number;
  /** What the game is to remember of a form, once these orders are entered. */
  readonly rows?: readonly EnteredRow[];
  readonly skippedTitles?: readonly string[];
}

/** The number in a line such as `turn 5`. */
export function statedTurn(line: string): number | undefined {
  const digits = /^turn ?:? ?(\d{1,9}) ?[:.]?$/i.exec(line)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

export const wrongTurnStated = (turn: number, { turn: open }: OrderContext) =>
  refuse('wrong-turn', `These orders are for turn ${turn}, but turn ${open} is open.`);

export const tooManyOrders = refuse('too-many-orders', `At most ${figureText(LIMITS.orders)} orders go in at once.`);

/** `#` starts a comment, except in `torpedo #2`. */
export const withoutComment = (line: string): string =>
  (/(?:torp(?:edo)?e?s?|drones?) #\d/i.test(line) ? line.replace(/#(?=\d)/g, '') : line).split('#', 1)[0] ?? '';

export const lineTooLong = refuse(
  'too-long',
  `A line of orders has at most ${figureText(LIMITS.lineLength)} characters.`,
);

/** The line at which the salvos alone pass the limit. Counting names is much quicker than reading their orders. */
function lineOverLimit(lines: readonly string[], context: OrderContext): number | undefined {
  if (lines.length * LIMITS.carriedInDesign <= LIMITS.orders) return undefined;
  let count = 0;
  for (const [index, line] of lines.entries()) {
    const names = /^([^:#]{1,200}): *[^\s#]/.exec(line)?.[1];
    const vessels = names === undefined ? undefined : readAddressees(names.trim(), context);
    if (vessels?.ok === false) return undefined;
    count += vessels?.value.length ?? 0;
    if (count > LIMITS.orders) return index + 1;
  }
  return undefined;
}

/** Orders as text, in which every line is an order, a vessel's name, the turn or a comment. */
export function readOrders(text: string, context: OrderContext): Result<ReadOrders> {
  const lines = plainText(text).split('\n', LIMITS.rows + 2);
  if (lines.at(-1) === '') lines.pop();
  if (lines.length > LIMITS.rows) {
    return refuse('too-many-rows', `Orders have at most ${figureText(LIMITS.rows)} lines.`);
  }
  const over = lineOverLimit(lines, context);
  if (over) return within(`line ${over}`, tooManyOrders);
  const orders: Order[] = [];
  const notes: string[] = [];
  const cards = new StandingCards(context);
  let state = NO_VESSEL;
  let idleHeading: string | undefined;
  for (const [index, written] of lines.entries()) {
    const place = `line ${index + 1}`;
    const meant = withoutComment(written).trim();
    if (meant.length > LIMITS.lineLength) return within(place, lineTooLong);
    const line = meant.replace(/\s+/g, ' ');
    // Orders with no name continue the line above, but not across a gap.
    if (line === '' && !idleHeading) state = closed(state);
    if (line === '') continue;
    const turn = statedTurn(line);
    if (turn === context.turn) continue;
    if (turn !== undefined) return within(place, wrongTurnStated(turn, context));
    const read = readLine(line, context, state);
    if (!read.ok) return within(place, onLine(index + 1, refusedLine(line, read.refusal, context, state)));
    const { named, isHeading, holdingFire, zeroSwings, after } = read.value;
    for (const given of read.value.orders) {
      const order = cards.joined(given, '', zeroSwings);
      notes.push(...cards.enter(order, '').map((lost) => `${place}: ${replacesText(lost)}`));
      orders.push({ ...order, place });
    }
    if (orders.length > LIMITS.orders) return within(place, tooManyOrders);
    const firing = holdingFire.find((name) => orders.some(({ type, vessel }) => type !== 'card' && vessel === name));
    if (firing) return within(place, firesAnyway(firing));
    const cleared = read.value.orders.filter(onlyClears).map(({ vessel }) => vessel);
    const isCleared = ({ type, vessel, place: at }: Order) =>
      type !== 'card' && at !== place && cleared.includes(vessel);
    const shot = cleared.length > 0 && orders.find(isCleared);
    if (shot) return within(place, shotStands(shot));
    const idle = `${place}: ${quoted(line)} gives no orders, and changes nothing.`;
    if (named && idleHeading) notes.push(idleHeading);
    if (named && !isHeading && read.value.orders.length === 0) notes.push(idle);
    idleHeading = isHeading ? idle : undefined;
    state = after;
  }
  if (idleHeading) notes.push(idleHeading);
  return ok({ orders, notes });
}
