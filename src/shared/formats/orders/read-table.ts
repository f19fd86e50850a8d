import { done, ok, refuse, within, type Result } from '../../base/core/result';
import { readFigure } from '../../base/text/figures';
import { LIMITS } from '../../base/text/limits';
import { cellPlace, tooManyRows, type Rows } from '../../base/text/table';
import { isBlank, oneLine, quoted } from '../../base/text/tidy';
import { counted, listed } from '../../base/text/words';
import type { Order } from '../../model/orders/card';
import { readAddressees } from './addressees';
import type { OrderContext } from './context';
import { BOXES, readCells, type Cells } from './read-cells';
import { statedTurn, tooManyOrders, wrongTurnStated, type ReadOrders } from './read-text';
import { headerScore, readHeader, type Header } from './table-header';

export function findHeader(rows: Rows): number | undefined {
  const scores = rows.slice(0, LIMITS.headerRow).map(headerScore);
  return [scores.indexOf(2), scores.indexOf(1)].find((index) => index >= 0);
}

export const noHeader = refuse(
  'no-header',
  `A table of orders needs a header row, with "vessel" and any of ${listed(BOXES.slice(1), 'or')}.`,
);

interface CardRow {
  readonly index: number;
  readonly cells: Cells;
}

/** Orders as a table: a row is a card, and the last row for a vessel wins. */
export function readTable(rows: Rows, context: OrderContext): Result<ReadOrders> {
  if (rows.length > LIMITS.rows) return tooManyRows;
  const top = findHeader(rows);
  if (top === undefined) return noHeader;
  for (const [index, row] of rows.slice(0, top).entries()) {
    const turn = statedTurn(oneLine(row.join(' ')));
    if (turn !== undefined && turn !== context.turn) return within(`row ${index + 1}`, wrongTurnStated(turn, context));
  }
  const header = readHeader(rows[top] ?? [], top);
  if (!header.ok) return header;
  const table = new CardTable(header.value, context);
  for (const [index, row] of rows.entries()) {
    const entered = index > top ? table.enter(row.map(oneLine), index) : done;
    if (!entered.ok) return entered;
  }
  return table.read();
}

class CardTable {
  private readonly latest = new Map<string, CardRow>();
  private readonly notes: string[];
  private readonly otherTurns: { index: number; turn: number }[] = [];
  private entries = 0;

  constructor(
    private readonly header: Header,
    private readonly context: OrderContext,
  ) {
    this.notes = [...header.notes];
  }

  enter(row: readonly string[], index: number): Result<void> {
    const { columns, vessel } = this.header;
    const cellAt = (column: number | undefined) => (column === undefined ? '' : (row[column] ?? ''));
    const filled = BOXES.map((box) => [box, cellAt(columns.get(box))] as const).filter(([, cell]) => !isBlank(cell));
    const name = cellAt(vessel);
    if (filled.length === 0) {
      if (name !== '') this.notes.push(`row ${index + 1}: ${quoted(name)} has no orders, so nothing changes.`);
      return done;
    }
    if (!/\d/.test(filled[0]?.[1] ?? '') && headerScore(row) === 2) return done;
    const turn = this.turnOf(cellAt(columns.get('turn')), index);
    if (!turn.ok) return turn;
    if (turn.value !== this.context.turn) {
      this.otherTurns.push({ index, turn: turn.value });
      return done;
    }
    const aligned = this.checkAlignment(row, index);
    if (!aligned.ok) return aligned;
    if (name === '') return refuse('no-vessel', 'This row has orders but no vessel.', cellPlace(index, vessel));
    const vessels = within(cellPlace(index, vessel), readAddressees(name, this.context));
    if (!vessels.ok) return vessels;
    for (const each of vessels.value) {
      const earlier = this.latest.get(each.name);
      if (earlier) {
        this.notes.push(`row ${earlier.index + 1}: passed over, as ${each.name} comes again in row ${index + 1}.`);
      }
      this.latest.delete(each.name);
      this.latest.set(each.name, { index, cells: Object.fromEntries(filled) });
    }
    this.entries += vessels.value.length;
    return this.entries > LIMITS.orders ? within(`row ${index + 1}`, tooManyOrders) : done;
  }

  read(): Result<ReadOrders> {
    const { columns, vessel } = this.header;
    const other = this.otherTurns.at(-1);
    if (other && this.latest.size === 0)
      return within(`row ${other.index + 1}`, wrongTurnStated(other.turn, this.context));
    if (other) {
      this.notes.push(
        `up to row ${other.index + 1}: passed over ${counted(this.otherTurns.length, 'row')} for other turns.`,
      );
    }
    const orders: Order[] = [];
    for (const [name, { index, cells }] of this.latest) {
      const read = readCells(name, cells, this.context, {
        place: `row ${index + 1}`,
        placeOf: (box) => cellPlace(index, columns.get(box) ?? vessel),
      });
      if (!read.ok) return read;
      orders.push(...read.value);
    }
    return ok({ orders, notes: this.notes });
  }

  private turnOf(cell: string, index: number): Result<number> {
    if (cell === '') return ok(this.context.turn);
    const read = readFigure(cell.replace(/^turn /i, ''), 'The turn', { min: 1, max: LIMITS.turn, step: 1 });
    return within(cellPlace(index, this.header.columns.get('turn') ?? 0), read);
  }

  /** An unquoted `1,1` in a file of commas pushes every later cell one to the right. */
  private checkAlignment(row: readonly string[], index: number): Result<void> {
    const { columns, width, cells } = this.header;
    const burn = columns.get('burn') ?? row.length;
    const halves = row.slice(burn, burn + 2).join();
    if (row.length > cells && /^\d+,[1-9]k?$/.test(halves)) {
      const message = `This row has more cells than the header, so the burn may be ${halves}. Write it with a point.`;
      return refuse('ambiguous-row', message, cellPlace(index, burn));
    }
    const stray = row.findIndex((cell, column) => column >= width && cell !== '');
    if (stray < 0) return done;
    return refuse(
      'no-column',
      `${quoted(row[stray] ?? '')} stands in a column with no title.`,
      cellPlace(index, stray),
    );
  }
}
