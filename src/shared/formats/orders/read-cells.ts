import { ok, within, type Result } from '../../base/core/result';
import { LIMITS } from '../../base/text/limits';
import { oneLine } from '../../base/text/tidy';
import type { Order } from '../../model/orders/card';
import { readAddressees } from './addressees';
import type { OrderContext } from './context';
import { OrderDraft } from './order-draft';
import { BOX_FIELDS, readCell } from './read-cell';
import { withRewordings } from './rewordings';

export type Box = keyof typeof BOX_FIELDS;
export const BOXES = Object.keys(BOX_FIELDS) as readonly Box[];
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
    const draft = new OrderDraft(each, context);
    for (const box of BOXES) {
      const cell = cells[box];
      if (cell === undefined) continue;
      const field = BOX_FIELDS[box];
      if (how.replace && field) draft.erase(field);
      const text = oneLine(cell);
      const read = readCell(box, text, draft);
      if (read.ok) continue;
      const tryOut = (other: string) => readCell(box, other, new OrderDraft(each, context));
      return within(placeOf(box), withRewordings(text.slice(0, LIMITS.lineLength), read.refusal, context, tryOut));
    }
    orders.push(...draft.orders(how.place));
  }
  return ok(orders);
}
