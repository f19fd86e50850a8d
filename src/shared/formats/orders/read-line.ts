import { ok, refuse, type Result } from '../../base/core/result';
import { Scanner } from '../../base/text/scanner';
import { quoted } from '../../base/text/tidy';
import type { Order } from '../../model/orders/card';
import type { VesselState } from '../../model/vessels/vessel';
import { readAddressees } from './addressees';
import { startsWithOrder, takeClauses } from './clauses';
import type { OrderContext } from './context';
import { readSubject, type Mentioned, type Subject } from './line-subject';
import { OrderDraft, type TurnAndThrust } from './order-draft';

/** What one line hands on to the next. */
export interface LineState extends Mentioned {
  /** Orders with no name before them go to these. */
  readonly vessels: readonly VesselState[];
  readonly steering: TurnAndThrust;
}

export const NO_VESSEL: LineState = { vessels: [], steering: {}, released: [] };

/** The next line must name its vessel again. */
export const closed = (state: LineState): LineState => ({ ...state, vessels: [], steering: {} });

export interface OrderLine {
  readonly orders: readonly Order[];
  /** It starts with a vessel's name. */
  readonly named: boolean;
  /** It is only a name, under which orders may follow. */
  readonly isHeading: boolean;
  /** The vessels that are told not to fire. */
  readonly holdingFire: readonly string[];
  readonly after: LineState;
}

function firstSubject(line: string, context: OrderContext, before: LineState): Result<Subject> | undefined {
  const colon = line.indexOf(':');
  const exact = colon > 0 ? readAddressees(line.slice(0, colon).trim(), context) : undefined;
  if (exact?.ok) return ok({ vessels: exact.value, rest: line.slice(colon + 1).trim(), hasColon: true });
  const isOrder = startsWithOrder(line);
  const loose = readSubject(line, context, before, !isOrder);
  // In `Valiant X: burn 1`, it is the whole name that is wrong.
  const isCutShort = loose?.ok && !loose.value.hasColon && /^[^ :]+:/.test(loose.value.rest);
  if (loose && !(isCutShort && !startsWithOrder(loose.value.rest))) return loose;
  return isOrder || (before.vessels.length > 0 && line.slice(0, colon).includes(' ')) ? undefined : exact;
}

/** Reads one vessel's orders, up to the name of the next. */
function readPart(text: string, vessel: VesselState, context: OrderContext, state: LineState) {
  const scanner = new Scanner(text);
  const draft = new OrderDraft(vessel, context, state.steering);
  let next: Result<Subject> | undefined;
  const read = takeClauses(scanner, draft, (mayBeOrder) => {
    // Where an order could start too, only a colon shows that it is a name.
    if (mayBeOrder && !/^[^,;]{1,70}:/.test(scanner.rest)) return false;
    const released = [...state.released, ...(draft.card.release ?? [])];
    const found = readSubject(scanner.rest, context, { ship: vessel.ship ?? vessel.name, released }, false);
    next = mayBeOrder && !(found?.ok && found.value.hasColon) ? undefined : found;
    return next !== undefined;
  });
  return read.ok ? ok({ draft, next }) : read;
}

const noOrders = ({ name }: VesselState) => refuse('no-order', `${name} is named here, but is given no order.`);

/** One line: a vessel's name and its orders, several of those, a name alone, or more orders for the last one named. */
export function readLine(line: string, context: OrderContext, before: LineState): Result<OrderLine> {
  let subject = firstSubject(line, context, before);
  const named = subject !== undefined;
  if (!subject && before.vessels.length === 0) {
    const example = quoted('Name: heading 95 -15, burn 1.1');
    return refuse('no-vessel', `${quoted(line)} needs a vessel's name first, as in ${example}.`);
  }
  subject ??= ok({ vessels: before.vessels, rest: line, hasColon: false });
  const orders: Order[] = [];
  const holdingFire: string[] = [];
  let state = named ? closed(before) : before;
  let isHeading = false;
  for (let isFirst = true; subject; isFirst = false) {
    if (!subject.ok) return subject;
    const { vessels, rest }: Subject = subject.value;
    const start = isFirst ? state : closed(state);
    isHeading = /^[.!]?$/.test(rest);
    for (const vessel of vessels) {
      const part = readPart(rest, vessel, context, start);
      if (!part.ok) return part;
      const { draft, next } = part.value;
      const given = draft.orders();
      const isIdle = given.length === 0 && !draft.holdsFire;
      const hasWords = /\p{L}/u.test(rest) && !startsWithOrder(rest);
      if (isIdle && (!isFirst || (named && (next !== undefined || hasWords)))) return noOrders(vessel);
      orders.push(...given);
      if (draft.holdsFire) holdingFire.push(vessel.name);
      const released = draft.card.release ? [...new Set([...state.released, ...draft.card.release])] : state.released;
      state = { vessels, ship: vessel.ship ?? vessel.name, released, steering: draft.steering };
      subject = next;
    }
  }
  return ok({ orders, named, isHeading, holdingFire, after: state });
}
