import { ok, within, type Result } from '../../shared/base/core/result';
import { cellPlace, pastedText } from '../../shared/base/text/table';
import { oneLine, quoted } from '../../shared/base/text/tidy';
import { listed } from '../../shared/base/text/words';
import type { OrderContext } from '../../shared/formats/orders/context';
import type { TableOptions } from '../../shared/formats/orders/form-memory';
import { findHeader, noHeader, readTable, readTextOrTable } from '../../shared/formats/orders/read-table';
import type { ReadOrders } from '../../shared/formats/orders/read-text';
import { roleOf } from '../../shared/formats/orders/table-header';
import { orRefuse, throwRefusal } from '../system/refusal-error';
import { inputName, load, type FileInput } from './disk/input';
import { readSheetsOrText, sheetPlace, wholeRows, type Worksheet } from './xlsx/read-workbook';

/** Text, CSV, TSV or xlsx, told by what is in it. Each order's place and each note start with the file's name. */
export function loadOrders(
  input: FileInput,
  context: OrderContext,
  name = inputName(input),
  options?: TableOptions,
): Result<ReadOrders> {
  const read = load(input, (bytes) => ordersIn(bytes, context, options), name);
  return read.ok && name ? ok(placedIn(name, read.value)) : read;
}

/** Under a heading or a helm order, `=95-15` may be the two figures that were typed, or a sum. */
function checkSums(sheet: Worksheet): void {
  const rows = wholeRows(sheet);
  const top = findHeader(rows) ?? 0;
  const roles = (rows[top] ?? []).map((title) => roleOf(oneLine(title.slice(0, 300))));
  const sum = sheet.sums.find(
    ({ row, column }) => row > top && (roles[column] === 'bearing' || roles[column] === 'helm'),
  );
  if (!sum) return;
  const { row, column, formula } = sum;
  const message = `=${formula} may be two figures, or ${rows[row]?.[column]}. Format the cell as text, and type it again.`;
  throwRefusal('bad-value', message, `${sheetPlace(sheet)}, ${cellPlace(row, column)}`);
}

function sheetOrText(bytes: Uint8Array): Worksheet | string {
  const sheets = readSheetsOrText(bytes);
  if (typeof sheets === 'string') return sheets;
  const tables = sheets.filter(({ hidden, rows }) => !hidden && findHeader(rows) !== undefined);
  if (tables.length > 1) {
    const names = listed(tables.slice(0, 10).map(({ name }) => quoted(name)));
    throwRefusal('several-tables', `The sheets ${names} each have a table of orders. Hide or delete all but one.`);
  }
  // With no table anywhere, it may lie past a limit.
  const sheet = tables[0] ?? sheets.find(({ hidden, tooLarge }) => !hidden && tooLarge) ?? orRefuse<never>(noHeader);
  checkSums(sheet);
  return sheet;
}

function ordersIn(bytes: Uint8Array, context: OrderContext, options?: TableOptions): ReadOrders {
  const sheet = sheetOrText(bytes);
  if (typeof sheet === 'string') return orRefuse(readTextOrTable(sheet, context, options));
  const place = sheetPlace(sheet);
  return placedIn(place, orRefuse(within(place, readTable(sheet.rows, context, options))));
}

export function loadOrdersText(input: FileInput, name?: string): Result<string> {
  const read = load(input, sheetOrText, name);
  return read.ok ? ok(typeof read.value === 'string' ? read.value : pastedText(read.value.rows)) : read;
}

const placedIn = (outer: string, read: ReadOrders): ReadOrders => ({
  ...read,
  orders: read.orders.map((order) => ({ ...order, place: `${outer}, ${order.place}` })),
  notes: read.notes.map((note) => `${outer}, ${note}`),
});
