import { done, ok, refuse, within, type Result } from '../../base/core/result';
import { figureText, LIMITS } from '../../base/text/limits';
import { Scanner } from '../../base/text/scanner';
import { isBlank, oneLine, quoted, unquoted } from '../../base/text/tidy';
import type { CardField, Order } from '../../model/orders/card';
import { readAddressees } from './addressees';
import { CLAUSES, isOrderWord, takeClauses } from './clauses';
import type { OrderContext } from './context';
import { TypingError } from './typing-error';

/** The boxes of a card and the field that each one fills. `orders` is free text. */
const FIELDS = {
  orders: undefined,
  bearing: 'turn',
  elevation: 'turn',
  burn: 'thrust',
  engines: 'thrust',
  scan: 'scan',
  reactor: 'reactor',
  release: 'release',
  guard: 'guard',
  fuse: 'fuse',
  helm: 'helm',
  intent: 'intent',
  energy: 'claimedEnergy',
  keep: 'keep',
} as const satisfies Record<string, CardField | undefined>;

export type Box = keyof typeof FIELDS;
export const BOXES = Object.keys(FIELDS) as readonly Box[];
export type Cells = Readonly<Partial<Record<Box, string>>>;

interface CellOptions {
  /** The boxes given replace the card's, so a blank one erases its field. Otherwise a blank changes nothing. */
  readonly replace?: boolean;
  /** Where the card stands: `row 3`. */
  readonly place?: string;
  /** Where a box stands, for a refusal. By default, the box's name. */
  readonly placeOf?: (box: Box | 'vessel') => string;
}

/** One card from its boxes, for a vessel or for each of a salvo. */
export function readCells(vessel: string, cells: Cells, context: OrderContext, how: CellOptions = {}): Result<Order[]> {
  const { placeOf = (box) => box } = how;
  const vessels = within(placeOf('vessel'), readAddressees(oneLine(vessel.slice(0, LIMITS.lineLength)), context));
  if (!vessels.ok) return vessels;
  const orders: Order[] = [];
  for (const each of vessels.value) {
    const slip = new TypingError(each, context);
    for (const box of BOXES) {
      const cell = cells[box];
      if (cell === undefined) continue;
      const field = FIELDS[box];
      if (how.replace && field) slip.erase(field);
      const read = readCell(box, oneLine(cell), slip);
      if (!read.ok) return within(placeOf(box), read);
    }
    orders.push(...slip.orders(how.place));
  }
  return ok(orders);
}

const SWINGS = new Map(Object.entries({ l: 'left', r: 'right', u: 'up', d: 'down' }));

function readCell(box: Box, written: string, slip: TypingError): Result<void> {
  if (written.length > LIMITS.lineLength) {
    return refuse('too-long', `A cell has at most ${figureText(LIMITS.lineLength)} characters.`);
  }
  // An apostrophe in front is how a spreadsheet keeps a number as text.
  const cell = unquoted(written).replace(/^'/, '');
  if (isBlank(cell)) return done;
  if (box === 'orders' || box === 'intent') return takeClauses(new Scanner(cell), slip);
  if (/^\d{4}-\d\d-\d\d/.test(cell)) {
    return refuse(
      'date',
      `The spreadsheet made this a date, ${quoted(cell)}. Format the cell as text and type it again.`,
    );
  }
  if (/^\D?\d+,\d{3}/.test(cell) && box !== 'burn') {
    return refuse('ambiguous-number', `${quoted(cell)} can be read in two ways. Write a whole number with no comma.`);
  }
  if (box === 'keep') return readKeep(cell, slip);
  if (box === 'release' && /^(none|no)$/i.test(cell)) return done;
  if (box === 'bearing' || box === 'elevation') {
    const spelt = cell.replace(/^[lrud](?= ?\d)/i, (letter) => SWINGS.get(letter.toLowerCase()) ?? letter);
    if (isOrderWord(/^[a-z]*/i.exec(spelt)?.[0] ?? '')) return takeClauses(new Scanner(spelt), slip);
  }
  // Alone in a cell, 2,0 can only be a spreadsheet's decimal comma.
  const scanner = new Scanner(box === 'burn' ? cell : cell.replace(/^(\D?\d+),(\d{1,2}\D*)$/, '$1.$2'));
  scanner.take(new RegExp(`${box} `, 'iy'));
  const read = CLAUSES[box](scanner, slip);
  if (!read.ok || scanner.ended) return read;
  return refuse('bad-cell', `${quoted(cell)} is not one ${box} order: ${scanner.found} is left over.`);
}

function readKeep(cell: string, slip: TypingError): Result<void> {
  if (/^(no?|false|off|0)$/i.test(cell)) return done;
  if (!/^(y(es)?|true|on|1|x|✓|keep)$/i.test(cell)) {
    return refuse('bad-cell', `keep is yes or no, not ${quoted(cell)}.`);
  }
  slip.card.keep = true;
  return done;
}
