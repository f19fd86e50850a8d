import type { Refusal } from '../../base/core/result';
import { firesAnyway } from '../../formats/orders/mend-line';
import type { CardOrder, Declaration, Order } from '../../model/orders/card';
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
  /** The post says that it stands in place of earlier ones. */
  readonly replaces: boolean;
  /** All the cards that the post gives. */
  readonly cards: readonly CardOrder[];
  readonly holdingFire: readonly string[];
}

function shotMayReplace(order: Declaration, { order: other, post }: GivenOrder, occasion: Occasion): boolean {
  const isRepeat =
    order.type === 'fire' && other.type === 'fire' && other.target === order.target && post !== occasion.post;
  // A post that gives the vessel a card too is likely to repeat all its orders.
  const isCarded = occasion.cards.some(({ vessel }) => vessel === order.vessel);
  return other.type === order.type && (occasion.corrects || (isRepeat && isCarded));
}

function cardMayReplace(order: CardOrder, { order: other, post }: GivenOrder, occasion: Occasion): boolean {
  if (other.type !== 'card' || order.clear) return false;
  const inPost = occasion.cards.filter(({ vessel }) => vessel === order.vessel);
  const written = inPost.flatMap(({ card, erase = [] }) => [...Object.keys(card), ...erase]);
  const earlier = post === occasion.post || inPost.some(({ clear }) => clear) ? [] : Object.keys(other.card);
  if (occasion.replaces && earlier.some((box) => !written.includes(box))) return true;
  const { release } = order.card;
  if (!release || order.erase?.includes('release')) return false;
  const repeatsCard = earlier.some((box) => box !== 'release' && written.includes(box));
  return (occasion.corrects || repeatsCard) && (other.card.release ?? []).some((name) => !release.includes(name));
}

/** Orders add up, so one that is meant to replace an earlier one would be carried out as well as it. */
export function secondThoughts(
  orders: readonly Order[],
  given: readonly GivenOrder[],
  occasion: Occasion,
): Refusal | undefined {
  const firing = given.find(({ order }) => order.type !== 'card' && occasion.holdingFire.includes(order.vessel));
  if (firing) return firesAnyway(firing.order.vessel).refusal;
  for (const order of orders) {
    const rival = given.find(
      (earlier) =>
        earlier.order.vessel === order.vessel &&
        (order.type === 'card' ? cardMayReplace(order, earlier, occasion) : shotMayReplace(order, earlier, occasion)),
    );
    if (!rival) continue;
    const message = `This would be carried out as well as "${orderLine(rival.order)}", and may be meant in its place.`;
    return { cause: 'maybe-replaces', message };
  }
  return undefined;
}
