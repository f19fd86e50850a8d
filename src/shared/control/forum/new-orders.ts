import { marker } from '../../formats/forum/marks';
import { ordersIn, type Meaning } from '../../formats/forum/meaning';
import type { PostLine } from '../../formats/forum/voices';
import type { Order } from '../../model/orders/card';
import { orderLine } from '../../model/orders/order-text';
import type { PostSetting } from './post-setting';

/** A line that was meant as an order, with the marks by which a later paste knows it and its shots. */
interface MarkedOrders {
  readonly line: PostLine;
  readonly meaning: Meaning;
  readonly mark: string;
  readonly shotMarks: readonly string[];
  readonly isMended: boolean;
}

/** Either the turn that dealt with a whole line, or what is new in it. */
type NewOrders =
  { readonly since: number } | { readonly orders: readonly Order[]; readonly shotMarks: readonly string[] };

export const isShot = (order: Order): boolean => order.type !== 'card';

/** Gives each line's shots marks that depend on what they are, and not on how they are worded. */
export function shotMarksOf(meanings: readonly Meaning[], key: string): string[][] {
  const mark = marker();
  return meanings.map((meaning) =>
    meaning.is === 'shout'
      ? [mark(key, meaning.weapon)]
      : ordersIn(meaning)
          .filter(isShot)
          .map((shot) => mark(key, orderLine(shot))),
  );
}

/** Leaves out of a line whatever an earlier paste has entered. */
export function newOrdersIn(
  { line, meaning, mark, shotMarks, isMended }: MarkedOrders,
  setting: PostSetting,
): NewOrders {
  const { entered, known, context } = setting;
  const dealtWith = entered.get(mark) ?? setting.enteredByFirstRelease(line);
  // To mend a line that has been dealt with is to enter it again, shots and all.
  const isNew = (shot = '') => (isMended && dealtWith !== undefined) || !entered.has(shot);
  const newMarks = shotMarks.filter((shot) => isNew(shot));
  const all = ordersIn(meaning);
  const shots = all.filter(isShot).filter((_, at) => isNew(shotMarks[at]));
  const cards = isMended || dealtWith === undefined ? all.filter((order) => !isShot(order)) : [];

  const hasOnlyOldShots = shotMarks.length > 0 && newMarks.length === 0 && cards.length === 0;
  const hasNewShot = newMarks.length > 0 && entered.has(mark);
  const lineSince = isMended || hasNewShot ? undefined : dealtWith;
  const postSince = !isMended && known.same && known.same.turn < context.turn ? known.same.turn : undefined;
  const since = (hasOnlyOldShots ? entered.get(shotMarks[0] ?? '') : lineSince) ?? postSince;
  return since === undefined ? { orders: [...shots, ...cards], shotMarks: newMarks } : { since };
}
