import { groupedBy, takeOut } from '../../base/core/lists';
import { nameKey } from '../../base/core/names';
import { ok, refuse, type Result } from '../../base/core/result';
import { rowPlace } from '../../base/text/table';
import { isBlank } from '../../base/text/tidy';
import { mayBeSameTime, readTimestamp, type Timestamp } from '../../base/text/timestamps';
import type { CardOrder, Declaration, Order } from '../../model/orders/card';
import { orderLine } from '../../model/orders/order-text';
import { digest } from './digest';
import type { FormsNote } from './form-memory';
import { withdrawalOf } from './order-builder';
import { holdsOrders, TIME_TITLES, titleKey, type TableColumn } from './table-header';
import type { RowEntry, TableRow } from './table-row';

export interface KnownRow extends TableRow {
  readonly time: Timestamp;
  readonly body: string;
  /** The turn in which an import dealt with it. */
  readonly enteredIn?: number;
  /** The turn in which an import dealt with an answer of the same second, which then read otherwise. */
  readonly changedSince?: number;
}

function timeOf(cells: readonly string[], times: readonly TableColumn[]): Timestamp {
  const filled = times.map(({ index }) => cells[index]?.slice(0, 100) ?? '').filter((cell) => cell !== '');
  // The date and the time may each have a column.
  return readTimestamp(filled.join(' '));
}

/** A spreadsheet saves `+15` as `15` and `1.0` as `1`, and a form may gain a column from one turn to the next. */
const cellKey = (cell: string): string => (Number.isNaN(Number(cell)) ? nameKey(cell) : String(Number(cell)));

/** Finds the rows that earlier imports dealt with. Only a table with times is remembered, so only that has any. */
export function knownRows(
  rows: readonly TableRow[],
  columns: readonly TableColumn[],
  imports: FormsNote['imports'],
): KnownRow[] {
  const rank = ({ title }: TableColumn) => TIME_TITLES.indexOf(titleKey(title));
  const times = columns.filter(({ role }) => role === 'time').sort((a, b) => rank(a) - rank(b));
  if (times.length === 0) return rows.map((row) => ({ ...row, time: { days: [] }, body: '' }));
  const answers = columns.filter((column) => holdsOrders(column) || column.role === 'vessel' || column.role === 'turn');

  const minuteOf = ({ seconds = -60 }: Timestamp) => Math.floor(seconds / 60);
  const entered = imports.flatMap(({ turn, rows: dealtWith }) => dealtWith.map((row) => ({ ...row, turn })));
  const byMinute = groupedBy(entered, ({ time }) => minuteOf(time));
  const take = (time: Timestamp, body?: string) => {
    const candidates = byMinute.get(minuteOf(time)) ?? [];
    return takeOut(candidates, (other) => mayBeSameTime(time, other.time) && (body ?? other.body) === other.body)?.turn;
  };

  const known = rows.map((row): KnownRow => {
    const time = timeOf(row.cells, times);
    const filled = answers.map(({ index }) => row.cells[index] ?? '').filter((cell) => !isBlank(cell));
    const body = digest(...filled.map(cellKey));
    return { ...row, time, body, enteredIn: take(time, body) };
  });
  const isExact = ({ days, seconds }: Timestamp) => days.length > 0 && seconds !== undefined;
  return known.map((row) => (row.enteredIn || !isExact(row.time) ? row : { ...row, changedSince: take(row.time) }));
}

export interface Answer {
  readonly index: number;
  readonly entries: readonly RowEntry[];
  /** An earlier import in this turn dealt with it. */
  readonly isEntered: boolean;
}

const isCard = (order: Order): order is CardOrder => order.type === 'card';
const shotsOf = (orders: readonly Order[]) => orders.filter((order): order is Declaration => !isCard(order));

/** A row that only fires stands beside the vessel's other rows, and replaces none. */
const onlyFires = ({ orders }: RowEntry): boolean => orders.ok && orders.value.length > 0 && !orders.value.some(isCard);

/** The orders less the shots that have been fired already, which cannot be changed. */
function withoutFired(orders: readonly Order[], fired: readonly Declaration[], place: string): Result<Order[]> {
  const left = fired.map(orderLine);
  const rest = orders.filter((order) => isCard(order) || !takeOut(left, (shot) => shot === orderLine(order)));
  if (left.length === 0 || rest.every(isCard)) return ok(rest);
  const message = `This changes a shot that has been fired: ${left.join(', ')}. Undo that first, or skip this row.`;
  return refuse('in-doubt', message, place);
}

/** Without times, a row that differs from an earlier one only in its shot may be a correction or a second shot. */
function isSecondShot(earlier: RowEntry, later: RowEntry): boolean {
  if (!earlier.orders.ok || !later.orders.ok) return false;
  const [before, after] = [earlier.orders.value, later.orders.value];
  const text = (orders: readonly Order[]) => orders.map(orderLine).join();
  const bothFire = shotsOf(before).length > 0 && shotsOf(after).length > 0;
  return bothFire && text(before) !== text(after) && text(before.filter(isCard)) === text(after.filter(isCard));
}

/**
 * For each vessel, the last of the `answers` with a card replaces the others whole. `entered` has the orders of each
 * row that earlier imports entered in this turn. It gives each row's orders by its index, and the `withdrawals` that
 * take back what the rows that are now replaced had entered.
 */
export function latestRows(answers: readonly Answer[], entered: readonly (readonly Order[])[], isTimed: boolean) {
  const notes: string[] = [];
  const latest = new Map<string, { index: number; entry: RowEntry }>();
  for (const { index, entries, isEntered } of answers) {
    for (const entry of entries.filter((each) => !onlyFires(each))) {
      const earlier = latest.get(entry.vessel);
      latest.set(entry.vessel, { index, entry });
      if (!earlier || earlier.index === index || isEntered) continue;
      if (!isTimed && isSecondShot(earlier.entry, entry)) {
        const message = `This may replace the shot in row ${earlier.index + 1}, or add to it. Give a second shot a row with no card.`;
        return refuse('in-doubt', message, rowPlace(index));
      }
      notes.push(`row ${earlier.index + 1}: passed over, as ${entry.vessel} comes again in row ${index + 1}.`);
    }
  }

  const orders = new Map<number, Order[]>();
  const withdrawals: CardOrder[] = [];
  for (const { index, entries } of answers.filter(({ isEntered }) => !isEntered)) {
    for (const entry of entries) {
      if (!onlyFires(entry) && latest.get(entry.vessel)?.index !== index) continue;
      if (!entry.orders.ok) return entry.orders;
      const place = rowPlace(index);
      const own = entered.map((row) => row.filter(({ vessel }) => vessel === entry.vessel));
      const replaced = onlyFires(entry) ? [] : own.filter((row) => row.some(isCard)).flat();
      const fresh = withoutFired(entry.orders.value, shotsOf(replaced), place);
      if (!fresh.ok) return fresh;
      withdrawals.push(...withdrawalOf(replaced.filter(isCard)).map((order) => ({ ...order, place })));
      orders.set(index, [...(orders.get(index) ?? []), ...fresh.value]);
    }
  }
  return ok({ orders, withdrawals, notes });
}
