import { refuse, type Result } from '../../base/core/result';
import { splitLine } from '../../base/text/table';
import type { Order } from '../../model/orders/card';
import type { OrderContext } from '../orders/context';
import { headerDelimiter, tightened } from '../orders/read-any';
import { readTable } from '../orders/read-table';
import { headerScore } from '../orders/table-header';

/** The header of a table that stands in a post. Each row is read by itself, so that each has its own verdict. */
export interface PostTable {
  readonly delimiter: string;
  readonly header: readonly string[];
}

export function tableStartedBy(line: string): PostTable | undefined {
  const delimiter = /vessel|ship|name/i.test(line) && /[|\t,;]/.test(line) ? headerDelimiter(line) : undefined;
  const header = delimiter ? splitLine(line, delimiter) : [];
  return delimiter && headerScore(header) === 2 ? { delimiter, header } : undefined;
}

export const isRowOf = ({ delimiter, header }: PostTable, line: string): boolean =>
  line.includes(delimiter) && (delimiter === '|' || line.split(delimiter).length >= header.length);

export function readPostRow({ delimiter, header }: PostTable, line: string, context: OrderContext): Result<Order[]> {
  const read = readTable([header, splitLine(tightened(line, delimiter), delimiter)], context);
  if (read.ok) return { ok: true, value: read.value.orders.map(({ place: _place, ...order }) => order) };
  const { cause, message, rewordings = [] } = read.refusal;
  const inRow = rewordings.filter(({ from, line: row }) => row === 2 && line.includes(from));
  const { refusal } = refuse(cause, message);
  const whole = inRow.map(({ from, to }) => ({ from: line, to: line.replace(from, () => to) }));
  return { ok: false, refusal: whole.length > 0 ? { ...refusal, rewordings: whole } : refusal };
}
