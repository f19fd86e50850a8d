import type { Refusal } from '../../base/core/result';
import { firesAnyway } from '../../formats/orders/mend-line';
import type { Order } from '../../model/orders/card';
import { orderLine } from '../../model/orders/order-text';

/** An order that a team has given in this turn, and the key of the post that gave it. */
export interface GivenOrder {
  readonly order: Order;
  readonly post: string;
}

interface Occasion {
  readonly post: string;
  /** The post says that it corrects something. */
  readonly corrects: boolean;
  /** The post gives these vessels a card too, as one does that repeats all its orders. */
  readonly carded: readonly string[];
  readonly holdingFire: readonly string[];
}

/** Shots and releases add up, so one that is meant to replace an earlier one would be carried out as well as it. */
export function secondThoughts(
  orders: readonly Order[],
  given: readonly GivenOrder[],
  occasion: Occasion,
): Refusal | undefined {
  const { post, corrects, carded, holdingFire } = occasion;
  const firing = given.find(({ order }) => order.type !== 'card' && holdingFire.includes(order.vessel));
  if (firing) return firesAnyway(firing.order.vessel).refusal;
  for (const order of orders) {
    if (
      order.type === 'card' &&
      !(corrects && order.card.release && !order.clear && !order.erase?.includes('release'))
    ) {
      continue;
    }
    const rival = given.find(({ order: other, post: otherPost }) => {
      if (other.vessel !== order.vessel) return false;
      if (order.type === 'card') {
        return other.type === 'card' && other.card.release?.some((name) => !order.card.release?.includes(name));
      }
      const isRepeat =
        order.type === 'fire' && other.type === 'fire' && other.target === order.target && otherPost !== post;
      return other.type === order.type && (corrects || (isRepeat && carded.includes(order.vessel)));
    });
    if (!rival) continue;
    const message = `This would be carried out as well as "${orderLine(rival.order)}", and may be meant in its place.`;
    return { cause: 'maybe-replaces', message };
  }
  return undefined;
}
