import { done, refuse, type Result } from '../../base/core/result';
import { figureText, LIMITS } from '../../base/text/limits';
import { Scanner } from '../../base/text/scanner';
import { isBlank, quoted, unquoted } from '../../base/text/tidy';
import type { CardField } from '../../model/orders/card';
import { startsWithOrder, takeClauses } from './clauses';
import { burn, claimedEnergy, engines, reactor, scan } from './energy-clauses';
import { OrderDraft } from './order-draft';
import { release } from './release-clause';
import { elevation, heading, helm } from './turn-clauses';
import { fuse, guard } from './weapon-clauses';

/** The boxes of a card and the field that each one fills. `orders` is free text. */
export const BOX_FIELDS = {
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

const CLAUSES = {
  bearing: heading,
  elevation,
  burn,
  engines,
  scan,
  reactor,
  release,
  guard,
  fuse,
  helm,
  energy: claimedEnergy,
};
type FigureBox = keyof typeof CLAUSES;

const SWINGS = new Map(Object.entries({ l: 'left', r: 'right', u: 'up', d: 'down' }));

export const isYes = (cell: string): boolean => /^(y(es)?|true|on|1|x|[✓✔☑]|checked)$/i.test(cell);
export const isNo = (cell: string): boolean => /^(no?|none|false|off|0|unchecked)$/i.test(cell);

/** Reads what is written in one box of a card. */
export function readCell(box: keyof typeof BOX_FIELDS, written: string, draft: OrderDraft): Result<void> {
  if (written.length > LIMITS.lineLength) {
    return refuse('too-long', `A cell has at most ${figureText(LIMITS.lineLength)} characters.`);
  }
  // An apostrophe in front is how a spreadsheet keeps a number as text.
  const cell = unquoted(written).replace(/^'/, '');
  if (isBlank(cell)) return done;
  if (box === 'orders' || box === 'intent') {
    return /^(no|none)$/i.test(cell) ? done : takeClauses(new Scanner(cell), draft);
  }
  if (/^\d{4}-\d\d-\d\d/.test(cell)) {
    return refuse(
      'date',
      `The spreadsheet made this a date, ${quoted(cell)}. Format the cell as text and type it again.`,
    );
  }
  if (/^\D?\d+,\d{3}/.test(cell) && box !== 'burn') {
    return refuse('ambiguous-number', `${quoted(cell)} can be read in two ways. Write a whole number with no comma.`);
  }
  if (box === 'keep') {
    if (isYes(cell) || /^keep$/i.test(cell)) return draft.write({ keep: true });
    return isNo(cell) ? done : refuse('bad-cell', `keep is yes or no, not ${quoted(cell)}.`);
  }
  if (/^(no change|unchanged)$/i.test(cell) && box !== 'burn' && box !== 'scan') return done;
  if (box === 'release' && isNo(cell)) return done;
  if (box === 'bearing' || box === 'elevation') {
    const spelt = cell.replace(/^[lrud](?= ?\d)/i, (letter) => SWINGS.get(letter.toLowerCase()) ?? letter);
    if (startsWithOrder(spelt) && !/^same$/i.test(spelt)) return takeClauses(new Scanner(spelt), draft);
  }
  // A spreadsheet saves the helm order +2 as the number 2.
  return readFigures(box, box === 'helm' ? cell.replace(/^(?=\d+$)/, '+') : cell, draft);
}

/** Whether the cell is a whole order in words, such as `full burn`, that fills this box's field and no other. */
function isOrderFor(box: FigureBox, cell: string, { vessel, context }: OrderDraft): boolean {
  const trial = new OrderDraft(vessel, context);
  if (!takeClauses(new Scanner(cell), trial).ok) return false;
  const [order, other] = trial.orders();
  if (order?.type !== 'card' || other || order.same || order.clear) return false;
  return [...Object.keys(order.card), ...(order.erase ?? [])].every((field) => field === BOX_FIELDS[box]);
}

function readFigures(box: FigureBox, cell: string, draft: OrderDraft): Result<void> {
  if (/\p{L}{2}/u.test(cell) && isOrderFor(box, cell, draft)) return takeClauses(new Scanner(cell), draft);
  // Alone in a cell, 2,0 can only be a spreadsheet's decimal comma.
  const scanner = new Scanner(box === 'burn' ? cell : cell.replace(/^(\D?\d+),(\d{1,2}\D*)$/, '$1.$2'));
  scanner.take(new RegExp(`${box} `, 'iy'));
  const read = CLAUSES[box](scanner, draft, cell);
  // Microsoft Forms ends a list of ticked choices with a semicolon.
  scanner.take(/[;.)]$/y);
  if (!read.ok || scanner.ended) return read;
  return refuse('bad-cell', `${quoted(cell)} is not one ${box} order: ${scanner.found} is left over.`);
}
