import { distinct } from '../../base/core/lists';
import { MAX_NAME_LENGTH, nameKey } from '../../base/core/names';
import { each, ok, refuse, type Refusal, type Refused, type Result } from '../../base/core/result';
import { Scanner } from '../../base/text/scanner';
import { DASHES, quoted } from '../../base/text/tidy';
import type { Order } from '../../model/orders/card';
import { orderLine } from '../../model/orders/order-text';
import { findVessel } from '../../model/vessels/fleet';
import { inPlay, isGone, type VesselState } from '../../model/vessels/vessel';
import { KIND_PATTERN, labelsOf, oneVessel, readAddressees, RUN_PATTERN, vesselsCalled } from './addressees';
import { startsWithOrder, takeClauses } from './clauses';
import type { OrderContext } from './context';
import { OrderBuilder, type TurnAndThrust } from './order-builder';
import { askWhich } from './phrases';
import { withRewordings } from './rewordings';

/** What the lines before have said, from which a bare `T1` can be told. */
interface Mentioned {
  readonly ship?: string;
  readonly released: readonly string[];
}

const INTRODUCTION = /(?:(?:orders? |card )?for |(?:vessel|ship)(?: name)?:? )?(?:the |our )?/iy;
const RUN = new RegExp(`(?:${KIND_PATTERN} )?${RUN_PATTERN}(?![\\p{L}\\d°]|\\.\\d)`, 'iuy');
const NUMBERED = new RegExp(
  `(?=([td]))${KIND_PATTERN} #?(\\d+)(?: ?[${DASHES}] ?()(\\d+))?(?![\\p{L}\\d°]|\\.\\d)`,
  'iuy',
);
const JOINT = /(?:, ?)?(?:and |& ?|\+ ?)|[,/] ?/iy;
const POSSESSIVE = /['’]s\b/y;

/** The longest name or code that stands next. A code that is also a word, such as AND, must be in capitals. */
function takeName(scanner: Scanner, context: OrderContext, isFirst: boolean): string | undefined {
  const text = scanner.peek(/[^,;:]*/y)?.[0].slice(0, 2 * MAX_NAME_LENGTH) ?? '';
  const ends = [...text.matchAll(/[\p{L}\p{M}\d]+|\S/gu)].slice(0, 12).map(({ 0: word, index }) => index + word.length);
  for (const end of ends.reverse()) {
    const name = text.slice(0, end);
    const [vessel] = vesselsCalled(context, name);
    if (!vessel) continue;
    const isCode = nameKey(vessel.name) !== nameKey(name) && /^\p{L}{1,3}$/u.test(name);
    if (isCode && !isFirst && name !== name.toUpperCase()) continue;
    // `Valiant T1` gives way to `Valiant`, so that the whole of `T1-T3` can be read after it.
    if (vessel.ship && /\S ?[td] ?\d+$/i.test(name)) {
      const ship = name.replace(/ ?[td] ?\d+$/i, '');
      scanner.skip(ship.length);
      return ship;
    }
    scanner.skip(end);
    return name;
  }
  return undefined;
}

/** The ships that a bare label can belong to: the one last named if it has sent that vessel out, or else any that has. */
function shipsWith(label: string, context: OrderContext, { ship, released }: Mentioned): string[] {
  const team = ship === undefined ? undefined : findVessel(context, ship)?.team;
  const all = context.vessels.filter(
    (vessel) => vessel.name === `${vessel.ship} ${label}` && !isGone(vessel) && (team ?? vessel.team) === vessel.team,
  );
  const isOut = (vessel: VesselState) =>
    inPlay(vessel) ||
    [...released, ...(findVessel(context, vessel.ship ?? '')?.card?.release ?? [])].includes(vessel.name);
  const out = all.filter(isOut);
  const nearest = out.filter((vessel) => vessel.ship === ship);
  const isOneTeam = distinct(all.map((vessel) => vessel.team)).length === 1;
  const likeliest = nearest.length > 0 ? nearest : out.length > 0 && isOneTeam ? out : all;
  return likeliest.flatMap((vessel) => vessel.ship ?? []);
}

/** `carrier` is the ship of the item before, in a list such as `Valiant T1 and T3`. */
function takeItem(scanner: Scanner, context: OrderContext, known: Mentioned, isFirst: boolean, carrier?: string) {
  const said = scanner.rest;
  const name = takeName(scanner, context, isFirst);
  scanner.take(POSSESSIVE);
  const run = scanner.take(RUN) ?? scanner.take(NUMBERED);
  if (!run) return name === undefined ? undefined : each([name], (one) => oneVessel(context, one));
  const labels = labelsOf([run[1], run[2], run[3] || undefined, run[4]]);
  if (!labels.ok) return labels;
  const given = name ?? carrier;
  const ships = given === undefined ? shipsWith(labels.value[0] ?? '', context, known) : [given];
  if (ships.length === 0) return undefined;
  if (ships.length > 1) {
    return askWhich(
      scanner,
      said,
      ships.slice(0, 6).map((ship) => `${ship} ${run[0]}`),
    );
  }
  return each(labels.value, (label) => oneVessel(context, `${ships[0]} ${label}`));
}

/** Skips `(Cruiser)`, `(VAL)` and the like, which only say again which vessel it is. */
function skipDescription(scanner: Scanner, vessel: VesselState, context: OrderContext): void {
  const [whole = '', inside = ''] = scanner.peek(/[([]([^()[\]]{1,80})[)\]]/y) ?? [];
  const facts = [vessel.design, vessel.kind, vessel.team, 'flagship', `turn ${context.turn}`].map(nameKey);
  const isFact = (part: string) => facts.includes(nameKey(part)) || vesselsCalled(context, part).includes(vessel);
  if (whole && inside.split(',').every(isFact)) scanner.skip(whole.length);
}

const BEFORE_ORDERS = new RegExp(`(?:orders?\\b ?)?(?::|=>?|->|→|[${DASHES}]+(?= |$)|to(?= \\p{L}))?`, 'iuy');

export interface Subject {
  readonly vessels: readonly VesselState[];
  /** The line from its first order on. */
  readonly rest: string;
  readonly hasColon: boolean;
}

function subjectIn(scanner: Scanner, context: OrderContext, known: Mentioned, isFirst: boolean) {
  const first = takeItem(scanner, context, known, isFirst);
  if (!first?.ok) return first;
  const vessels = [...first.value];
  for (;;) {
    const last = vessels.at(-1);
    if (last) skipDescription(scanner, last, context);
    const ahead = new Scanner(scanner.rest);
    const next = ahead.take(JOINT) && takeItem(ahead, context, known, false, last?.ship ?? last?.name);
    if (!next) break;
    if (!next.ok) return next;
    vessels.push(...next.value);
    scanner.skip(scanner.rest.length - ahead.rest.length);
  }
  const hasColon = scanner.take(BEFORE_ORDERS)?.[0].endsWith(':') ?? false;
  return ok({ vessels: distinct(vessels), rest: scanner.rest, hasColon });
}

/** The vessels named at the start of `text`, however they are introduced, or nothing if it starts with no name. */
export function readSubject(
  text: string,
  context: OrderContext,
  known: Mentioned,
  isFirst: boolean,
): Result<Subject> | undefined {
  const introduced = new Scanner(text);
  const hasIntroduction = Boolean(introduced.take(INTRODUCTION)?.[0]);
  const afterIntroduction = hasIntroduction ? subjectIn(introduced, context, known, false) : undefined;
  return afterIntroduction ?? subjectIn(new Scanner(text), context, known, isFirst);
}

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
  readonly zeroSwings: readonly string[];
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
  const builder = new OrderBuilder(vessel, context, state.steering);
  let next: Result<Subject> | undefined;
  const read = takeClauses(scanner, builder, (mayBeOrder) => {
    // Where an order could start too, only a colon shows that it is a name.
    if (mayBeOrder && !/^[^,;]{1,70}:/.test(scanner.rest)) return false;
    const released = [...state.released, ...(builder.card.release ?? [])];
    const found = readSubject(scanner.rest, context, { ship: vessel.ship ?? vessel.name, released }, false);
    next = mayBeOrder && !(found?.ok && found.value.hasColon) ? undefined : found;
    return next !== undefined;
  });
  return read.ok ? ok({ builder, next }) : read;
}

const noOrders = ({ name }: VesselState) => refuse('missing', `${name} is named here, but is given no order.`);

function readParts(line: string, context: OrderContext, before: LineState): Result<OrderLine> {
  let subject = firstSubject(line, context, before);
  const named = subject !== undefined;
  if (!subject && before.vessels.length === 0) {
    const example = quoted('Name: heading 95 -15, burn 1.1');
    return refuse('no-vessel', `${quoted(line)} needs a vessel's name first, as in ${example}.`);
  }
  subject ??= ok({ vessels: before.vessels, rest: line, hasColon: false });
  const orders: Order[] = [];
  const holdingFire: string[] = [];
  const zeroSwings: string[] = [];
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
      const { builder, next } = part.value;
      const given = builder.orders();
      const isIdle = given.length === 0 && !builder.holdsFire;
      const hasWords = /\p{L}/u.test(rest) && !startsWithOrder(rest);
      if (isIdle && (!isFirst || (named && (next !== undefined || hasWords)))) return noOrders(vessel);
      orders.push(...given);
      if (builder.holdsFire) holdingFire.push(vessel.name);
      zeroSwings.push(...builder.zeroSwings);
      const released = builder.card.release ? distinct([...state.released, ...builder.card.release]) : state.released;
      state = { vessels, ship: vessel.ship ?? vessel.name, released, steering: builder.steering };
      subject = next;
    }
  }
  return ok({ orders, named, isHeading, holdingFire, zeroSwings, after: state });
}

const SPACED_DASH = new RegExp(` [${DASHES}] (\\d*)`, 'g');

/** Where dashes part the orders of a line, the one in `heading 110 - 5` may part two figures, or be a minus. */
function unclearDash(line: string, orders: readonly Order[]): Refused | undefined {
  const dashes = [...line.matchAll(SPACED_DASH)];
  if (dashes.length < 2) return undefined;
  const turns = orders.flatMap((order) => (order.type === 'card' ? (order.card.turn ?? []) : []));
  const isMinus = ([, figure]: RegExpExecArray) =>
    Number(figure) > 0 && turns.some((turn) => 'elevation' in turn && turn.elevation === -Number(figure));
  const dash = dashes.find(isMinus);
  if (!dash) return undefined;
  const said = line.slice(dash.index + 1);
  const scanner = new Scanner(said);
  scanner.skip(dash[0].length - 1);
  return askWhich(scanner, said, [`-${dash[1]}`, `+${dash[1]}`]);
}

/** One line: a vessel's name and its orders, several of those, a name alone, or more orders for the last one named. */
export function readLine(written: string, context: OrderContext, before: LineState): Result<OrderLine> {
  // Keyboards for Chinese and Japanese type wide letters and marks, which a vessel's own name may have too.
  const narrow = (text: string) =>
    text
      .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'))
      .replace(/、/g, ',')
      .replace(/。/g, '.');
  const asWritten = readParts(written, context, before);
  const line = asWritten.ok ? written : narrow(written);
  const read = line === written ? asWritten : readParts(line, context, before);
  return (read.ok && unclearDash(line, read.value.orders)) || read;
}

const MOST_SHIPS = 4;

/** The line with a name put first: the one that it holds elsewhere, or else that of each ship that it could be for. */
function withSubjects(line: string, context: OrderContext, before: LineState): string[] {
  const lower = line.toLowerCase();
  const named = context.vessels.findLast(({ name }) => lower.includes(name.toLowerCase()));
  if (named) {
    const at = lower.indexOf(named.name.toLowerCase());
    const start = line.slice(0, at).replace(/\b(?:(?:with|for|on|from|using|have) )?(?:the )?$/i, '');
    return [`${named.name}: ${start}${line.slice(at + named.name.length)}`.replace(/ +/g, ' ').trim()];
  }
  // After a release, the line is as likely to be for what was released.
  if (before.released.length > 0) return [];
  const ships = context.vessels.filter((vessel) => !vessel.ship && inPlay(vessel));
  return ships.length > MOST_SHIPS ? [] : ships.map(({ name }) => `${name}: ${line}`);
}

/** The refusal of a line, with the lines that its writer is likely to have meant. */
export function refusedLine(line: string, refusal: Refusal, context: OrderContext, before: LineState): Refused {
  const read = (text: string) => {
    const tried = readLine(text, context, before);
    return tried.ok && tried.value.orders.length === 0 && !tried.value.isHeading ? refuse('missing', '') : tried;
  };
  const guesses = () => (refusal.cause === 'no-vessel' ? withSubjects(line, context, before) : []);
  return withRewordings(line, refusal, context, read, guesses);
}

/** A shot cannot be both ordered and forbidden. */
export const firesAnyway = (vessel: string): Refused =>
  refuse('in-doubt', `${vessel} is told not to fire, but has a declaration too. Leave out one of the two.`);

/** A card's orders never reach a declaration, though their writer may think so. */
export const shotStands = (shot: Order): Refused =>
  refuse('in-doubt', `This does not take back "${orderLine(shot)}", and may be meant to. Leave out one of the two.`);
