import { listed } from '../../shared/names';
import type { OrderContext } from '../../shared/orders/context';
import { readTextOrTable } from '../../shared/orders/read-any';
import { findHeader, noHeader, readTable } from '../../shared/orders/read-table';
import type { ReadOrders } from '../../shared/orders/read-text';
import { ok, refuse, within, type Result } from '../../shared/result';
import { decodeText } from '../../shared/text/decode';
import { quoted } from '../../shared/text/tidy';
import { inputName, load, type Input } from './input';
import { isWorkbook, readWorkbook, sheetPlace } from './xlsx/read-workbook';

/** Text, CSV, TSV or xlsx, told by what is in it. Each order's place and each note start with the file's name. */
export function loadOrders(input: Input, context: OrderContext, name = inputName(input)): Result<ReadOrders> {
  const read = load(input, (bytes) => (isWorkbook(bytes) ? fromWorkbook : fromText)(bytes, context), name);
  return read.ok && name ? ok(placedIn(name, read.value)) : read;
}

function fromText(bytes: Uint8Array, context: OrderContext): Result<ReadOrders> {
  const text = decodeText(bytes);
  return text.ok ? readTextOrTable(text.value, context) : text;
}

function fromWorkbook(bytes: Uint8Array, context: OrderContext): Result<ReadOrders> {
  const sheets = readWorkbook(bytes);
  if (!sheets.ok) return sheets;
  const tables = sheets.value.filter(({ hidden, rows }) => !hidden && findHeader(rows) !== undefined);
  const [table] = tables;
  if (!table) return noHeader;
  if (tables.length > 1) {
    const names = listed(tables.slice(0, 10).map(({ name }) => quoted(name)));
    return refuse('several-tables', `The sheets ${names} each have a table of orders. Hide or delete all but one.`);
  }
  const read = within(sheetPlace(table), readTable(table.rows, context));
  return read.ok ? ok(placedIn(sheetPlace(table), read.value)) : read;
}

const placedIn = (outer: string, read: ReadOrders): ReadOrders => ({
  ...read,
  orders: read.orders.map((order) => ({ ...order, place: `${outer}, ${order.place}` })),
  notes: read.notes.map((note) => `${outer}, ${note}`),
});
