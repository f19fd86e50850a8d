import type { OrderContext } from '../../shared/orders/context';
import { readTextOrTable } from '../../shared/orders/read-any';
import type { ReadOrders } from '../../shared/orders/read-text';
import { ok, type Result } from '../../shared/result';
import { decodeText } from '../../shared/text/decode';
import { inputName, load, type Input } from './input';

function readBytes(bytes: Uint8Array, context: OrderContext): Result<ReadOrders> {
  const text = decodeText(bytes);
  return text.ok ? readTextOrTable(text.value, context) : text;
}

/** Text, CSV, TSV or xlsx, told by what is in it. Each order's place and each note start with the file's name. */
export function loadOrders(input: Input, context: OrderContext, name = inputName(input)): Result<ReadOrders> {
  const read = load(input, (bytes) => readBytes(bytes, context), name);
  return read.ok && name ? ok(placedIn(name, read.value)) : read;
}

const placedIn = (outer: string, read: ReadOrders): ReadOrders => ({
  ...read,
  orders: read.orders.map((order) => ({ ...order, place: `${outer}, ${order.place}` })),
  notes: read.notes.map((note) => `${outer}${/^[a-z]/.test(note) ? ',' : ':'} ${note}`),
});
