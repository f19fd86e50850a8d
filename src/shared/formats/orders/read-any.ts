import { within, type Result } from '../../base/core/result';
import { DELIMITERS, headLines, readDelimited, splitLine } from '../../base/text/table';
import { plainText, unfenced } from '../../base/text/tidy';
import type { OrderContext } from './context';
import { noHeader, readTable } from './read-table';
import { readOrders, type ReadOrders } from './read-text';
import { headerScore } from './table-header';

/** The mark between the cells of the header. Decimal commas cannot mislead this, as a header has no numbers. */
function headerDelimiter(text: string): string | undefined {
  const lines = headLines(text).filter((line) => !/^\s*#[^,;\t|]/.test(line));
  for (const score of [2, 1]) {
    for (const line of lines) {
      const marks = DELIMITERS.filter((mark) => mark === ',' || line.includes(mark));
      const delimiter = marks.find((mark) => headerScore(splitLine(line, mark)) === score);
      // A line of orders can look like half a header, but it has a colon.
      if (delimiter && (score === 2 || !line.includes(':'))) return delimiter;
    }
  }
  return undefined;
}

/** Cells copied without their header, as against a line of orders that lacks its colon. */
const isBareCells = (text: string): boolean =>
  !text.includes(':') && /^[^#]*?(\t|[,;][^\s,;]*[,;])/.test(headLines(text.trimStart())[0] ?? '');

/** Whatever was typed, pasted or saved: lines of orders, or a table with tabs, semicolons or commas. */
export function readTextOrTable(written: string, context: OrderContext): Result<ReadOrders> {
  const text = unfenced(plainText(written));
  const delimiter = headerDelimiter(text);
  if (!delimiter) return isBareCells(text) ? within('row 1', noHeader) : readOrders(text, context);
  const rows = readDelimited(text, delimiter);
  return rows.ok ? readTable(rows.value, context) : rows;
}
