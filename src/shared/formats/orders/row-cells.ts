import { done, ok, refuse, within, type Result } from '../../base/core/result';
import { cellPlace, columnName } from '../../base/text/table';
import { isBlank, quoted } from '../../base/text/tidy';
import type { Order } from '../../model/orders/card';
import { WEAPON_CRIES } from '../../model/orders/order-text';
import type { OrderContext } from './context';
import { isNo, isYes } from './read-cell';
import { readCells, type Box } from './read-cells';
import { onLine } from './rewordings';
import type { TableColumn } from './table-header';

/** One row of a table, with its index and that of the header. */
export interface TableRow {
  readonly cells: readonly string[];
  readonly index: number;
  readonly headerIndex: number;
}

/** The boxes of one vessel's card, gathered from columns of which several may feed one box. */
class GatheredCells {
  readonly cells: Partial<Record<Box, string>> = {};
  readonly columns = new Map<string, number>();

  constructor(private readonly row: TableRow) {}

  add(box: Box, text: string, { index }: TableColumn): Result<void> {
    const [earlier, first = index] = [this.cells[box], this.columns.get(box)];
    const addsUp = box === 'orders' || box === 'release';
    if (earlier !== undefined && earlier !== text && !addsUp) {
      const message = `Column ${columnName(first)} is already the ${box}, and row ${this.row.index + 1} fills both.`;
      return refuse('duplicate-column', message, cellPlace(this.row.headerIndex, index));
    }
    this.cells[box] = earlier !== undefined && addsUp ? `${earlier}, ${text}` : text;
    this.columns.set(box, first);
    return done;
  }
}

function isTicked(cell: string, { label = '', title }: TableColumn): Result<boolean> {
  if (isYes(cell) || /^(?:launch|release|detonate)!?$/i.test(cell) || cell.toUpperCase() === label) return ok(true);
  if (isNo(cell) || /^(?:keep|hold)$/i.test(cell)) return ok(false);
  return refuse('bad-cell', `${quoted(title)} is yes or no, not ${quoted(cell)}.`);
}

/** The box that a cell fills and what it puts there, or nothing. Shots take several cells, and are read apart. */
function entryOf(cell: string, column: TableColumn): Result<readonly [Box, string] | undefined> {
  const { role, label } = column;
  if (role === 'left' || role === 'right' || role === 'up' || role === 'down') {
    return ok(cell === '0' ? undefined : ['orders', `${role} ${cell}`]);
  }
  if (role === 'detonate' && !label && /^[td]\d/i.test(cell)) return ok(['orders', `detonate ${cell}`]);
  if (role === 'detonate' || (role === 'release' && label)) {
    const ticked = isTicked(cell, column);
    if (!ticked.ok || !ticked.value) return ticked.ok ? ok(undefined) : ticked;
    return ok(role === 'detonate' ? ['orders', WEAPON_CRIES.detonate] : ['release', label ?? '']);
  }
  const isShot = role === 'target' || role === 'fires' || role === 'shot-energy';
  return ok(isShot || (role === 'release' && isNo(cell)) ? undefined : [role as Box, cell]);
}

/** The first target goes with the first energy and the first `Fire?`, and so on. */
function addShots(gathered: GatheredCells, columns: readonly TableColumn[], row: TableRow): Result<void> {
  const kinds = (['fires', 'target', 'shot-energy'] as const).map((kind) =>
    columns.filter(({ role }) => role === kind),
  );
  for (let shot = 0; shot < Math.max(...kinds.map(({ length }) => length)); shot++) {
    const own = kinds.map((kind) => kind[shot]);
    const [fires = '', aim = '', power = ''] = own.map((column) => {
      const cell = row.cells[column?.index ?? -1] ?? '';
      return isBlank(cell) ? '' : cell;
    });
    const declines = (cell: string) => isNo(cell) || /^(?:hold fire|no (?:shot|target)|don['’]t fire)$/i.test(cell);
    const targets = [isYes(fires) ? '' : fires, aim].filter((cell) => cell !== '' && !declines(cell));
    const energy = power === '' || isNo(power) ? '' : ` with ${power}`;
    const column = own.find((each) => each && !isBlank(row.cells[each.index] ?? ''));
    if (!column || (targets.length === 0 && !isYes(fires) && energy === '')) continue;
    if (targets.length !== 1 || declines(fires)) {
      const fault = targets.length === 0 ? 'has no target' : 'has answers that disagree';
      return refuse('bad-shot', `This shot ${fault}.`, cellPlace(row.index, column.index));
    }
    const target = targets[0]?.replace(/^fire lasers?!? ?/i, '');
    gathered.add('orders', `${WEAPON_CRIES.fire} ${target}${energy}`, column);
  }
  return done;
}

/** What the `columns` of one row order one vessel to do. */
export function readRowCells(
  vessel: string,
  columns: readonly TableColumn[],
  row: TableRow,
  context: OrderContext,
): Result<Order[]> {
  const gathered = new GatheredCells(row);
  for (const column of columns) {
    const cell = row.cells[column.index] ?? '';
    const entry = isBlank(cell) ? ok(undefined) : within(cellPlace(row.index, column.index), entryOf(cell, column));
    const added = entry.ok && entry.value ? gathered.add(...entry.value, column) : entry;
    if (!added.ok) return added;
  }
  const shots = addShots(gathered, columns, row);
  if (!shots.ok) return shots;
  const placeOf = (box: string) => cellPlace(row.index, gathered.columns.get(box) ?? 0);
  return onLine(row.index + 1, readCells(vessel, gathered.cells, context, { place: `row ${row.index + 1}`, placeOf }));
}
