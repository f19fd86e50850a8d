import { nameKey } from '../../base/core/names';
import { isBlank } from '../../base/text/tidy';
import { mayBeSameTime, readTimestamp, type Timestamp } from '../../base/text/timestamps';
import { TIME_TITLES, titleKey } from './column-title';
import { digest } from './digest';
import type { EnteredRows } from './form-memory';
import type { TableRow } from './row-cells';
import { holdsOrders, type TableColumn } from './table-header';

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
  imports: readonly EnteredRows[],
): KnownRow[] {
  const rank = ({ title }: TableColumn) => TIME_TITLES.indexOf(titleKey(title));
  const times = columns.filter(({ role }) => role === 'time').sort((a, b) => rank(a) - rank(b));
  if (times.length === 0) return rows.map((row) => ({ ...row, time: { days: [] }, body: '' }));
  const answers = columns.filter((column) => holdsOrders(column) || column.role === 'vessel' || column.role === 'turn');

  const byMinute = new Map<number, { turn: number; time: Timestamp; body: string }[]>();
  const minuteOf = ({ seconds = -60 }: Timestamp) => Math.floor(seconds / 60);
  for (const { turn, rows: entered } of imports) {
    for (const { time, body } of entered) {
      byMinute.set(minuteOf(time), [...(byMinute.get(minuteOf(time)) ?? []), { turn, time, body }]);
    }
  }
  const take = (time: Timestamp, body?: string) => {
    const candidates = byMinute.get(minuteOf(time)) ?? [];
    const at = candidates.findIndex((other) => mayBeSameTime(time, other.time) && (body ?? other.body) === other.body);
    return at < 0 ? undefined : candidates.splice(at, 1)[0]?.turn;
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
