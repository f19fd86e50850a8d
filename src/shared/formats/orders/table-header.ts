import { distance } from 'fastest-levenshtein';
import { didYouMean, nameKey } from '../../base/core/names';
import { ok, refuse, type Result } from '../../base/core/result';
import { cellPlace, columnName } from '../../base/text/table';
import { oneLine, quoted, unquoted } from '../../base/text/tidy';
import { BOXES, type Box } from './read-cells';

export type OrderColumn = Box | 'vessel' | 'turn';

const COLUMNS: readonly OrderColumn[] = ['vessel', 'turn', ...BOXES];

const ALSO_CALLED: Partial<Record<OrderColumn, readonly string[]>> = {
  vessel: ['vessels', 'vessel name', 'which vessel', 'your vessel'],
  turn: ['turn number', 'turn no'],
  bearing: ['heading', 'heading bearing'],
  elevation: ['heading elevation'],
  engines: ['engine', 'engine energy'],
  scan: ['active scan'],
  reactor: ['reactors', 'reactor output'],
  release: ['releases'],
  energy: ['reported energy'],
  orders: ['order', 'other orders'],
};

/** These head the vessels only where no other column does: in a form, `Name` may be the player's. */
const LOOSE_VESSEL = ['ship', 'ship name', 'name'];

const BY_TITLE = new Map(
  COLUMNS.flatMap((column) => [column, ...(ALSO_CALLED[column] ?? [])].map((title) => [title, column] as const)),
);

/** `Burn (k):` is `burn`. */
const titleKey = (cell: string): string =>
  nameKey(unquoted(oneLine(cell.slice(0, 200))))
    .replace(/[([].*[)\]]|[°º?:*.]/g, '')
    .replaceAll('_', ' ')
    .trim()
    .replace(/ (in )?(k|deg|degrees)$/, '');

function columnsOf(row: readonly string[]): (OrderColumn | undefined)[] {
  const keys = row.map(titleKey);
  const columns = keys.map((key) => BY_TITLE.get(key));
  const loose = LOOSE_VESSEL.map((title) => keys.indexOf(title)).find((index) => index >= 0);
  if (loose !== undefined && !columns.includes('vessel')) columns[loose] = 'vessel';
  return columns;
}

/** One letter wrong, or two swapped. */
function misspelt(key: string): OrderColumn | undefined {
  const letters = (text: string) => text.split('').sort().join();
  return COLUMNS.filter((column) => column !== 'turn').find((column) => {
    const edits = distance(key, column);
    return edits === 1 || (edits === 2 && letters(key) === letters(column));
  });
}

/** How sure it is that a row is the header: 2 with the vessel's column and another, 1 with a part of that. */
export function headerScore(row: readonly string[]): 0 | 1 | 2 {
  const columns = columnsOf(row);
  const others = columns.filter((column) => column && column !== 'vessel' && column !== 'turn').length;
  if (columns.includes('vessel') && others > 0) return 2;
  const keys = row.map(titleKey);
  return others > 1 || keys.includes('vessel') || (others > 0 && keys.map(misspelt).includes('vessel')) ? 1 : 0;
}

export interface Header {
  /** Each known column's index. */
  readonly columns: ReadonlyMap<OrderColumn, number>;
  readonly vessel: number;
  readonly cells: number;
  /** Up to the last cell that has a title. */
  readonly width: number;
  readonly notes: readonly string[];
}

export function readHeader(row: readonly string[], rowIndex: number): Result<Header> {
  const named = columnsOf(row);
  const columns = new Map<OrderColumn, number>();
  const notes: string[] = [];
  for (const [index, column] of named.entries()) {
    const title = oneLine(row[index] ?? '');
    const place = cellPlace(rowIndex, index);
    const earlier = column && columns.get(column);
    if (earlier !== undefined) {
      return refuse('duplicate-column', `Column ${columnName(earlier)} is already the ${column}.`, place);
    }
    if (column) columns.set(column, index);
    if (column || title === '') continue;
    // To pass over a misspelt column would lose every order in it.
    const meant = misspelt(titleKey(title));
    if (meant && !named.includes(meant)) {
      return refuse('unknown-column', `There is no column ${quoted(title)}. Did you mean ${meant}?`, place);
    }
    const absent = BOXES.filter((box) => !named.includes(box) && box.length > 4 && box !== 'orders');
    notes.push(`column ${columnName(index)}: ${quoted(title)} is ignored.${didYouMean(titleKey(title), absent)}`);
  }
  const vessel = columns.get('vessel');
  if (vessel === undefined) return refuse('no-header', 'The header needs a column "vessel".', `row ${rowIndex + 1}`);
  return ok({ columns, vessel, cells: row.length, width: row.findLastIndex((cell) => cell.trim() !== '') + 1, notes });
}
