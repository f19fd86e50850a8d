import { distinct } from '../../base/core/lists';
import type { PostRecord } from '../../formats/forum/forum';
import { fieldsTouched, withdrawalOf } from '../../formats/orders/withdrawal';
import { WHOLE_CARD, withoutFields, type CardOrder } from '../../model/orders/card';
import { orderText } from '../../model/orders/order-text';
import type { PostEdit } from './verdict';

/** Other posts' orders, cut down to the fields that the edit touches, so that Control's own corrections stand. */
function overlapping(others: readonly PostRecord[], edited: readonly CardOrder[]): CardOrder[] {
  return others
    .flatMap(({ cards }) => cards)
    .flatMap((order) => {
      const touched = edited.filter(({ vessel }) => vessel === order.vessel).flatMap(fieldsTouched);
      if (!fieldsTouched(order).some((field) => touched.includes(field))) return [];
      if (order.same || order.clear) return [order];
      const card = withoutFields(
        order.card,
        WHOLE_CARD.filter((field) => !touched.includes(field)),
      );
      return [{ ...order, card, erase: order.erase?.filter((field) => touched.includes(field)) }];
    });
}

/** The shots of a post's earlier self that the edit has taken out or changed. */
export const shotsRemoved = (earlier: PostRecord, marks: readonly string[]) =>
  earlier.shots.filter(({ mark }) => !marks.includes(mark));

/** How to leave the game as if `edited` had always read as it does now. `records` are this turn's, in order. */
export function editOf(
  earlier: PostRecord,
  edited: PostRecord,
  records: readonly PostRecord[],
  waiting: ReadonlySet<string>,
  line: number,
): PostEdit {
  const at = records.findIndex(({ key }) => key === earlier.key);
  const both = [...earlier.cards, ...edited.cards];
  const removed = shotsRemoved(
    earlier,
    edited.shots.map(({ mark }) => mark),
  );
  const standing = [...records.filter(({ key }) => key !== earlier.key), edited].flatMap(({ cards }) => cards);
  return {
    before: [...withdrawalOf(earlier.cards), ...overlapping(records.slice(0, at), earlier.cards)],
    after: overlapping(records.slice(at + 1), both),
    unordered: distinct(earlier.cards.map(({ vessel }) => vessel)).filter(
      (name) => !standing.some(({ vessel }) => vessel === name),
    ),
    withdrawnShots: removed.map(({ mark }) => mark).filter((mark) => waiting.has(mark)),
    warnings: removed
      .filter(({ mark }) => !waiting.has(mark))
      .map(({ declaration }) => ({
        line,
        vessel: declaration.vessel,
        message: `The edit takes out ${orderText(declaration)}, but that has been resolved. Only Undo takes it back.`,
      })),
  };
}
