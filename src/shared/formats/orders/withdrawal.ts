import { distinct } from '../../base/core/lists';
import { WHOLE_CARD, type CardField, type CardOrder } from '../../model/orders/card';

/** The fields of a card that an order writes or erases. */
export const fieldsTouched = ({ card, erase = [], same, clear }: CardOrder): readonly CardField[] =>
  same || clear ? WHOLE_CARD : [...(Object.keys(card) as CardField[]), ...erase];

/** Orders that take back what `orders` wrote, and leave the rest of each card. */
export function withdrawalOf(orders: readonly CardOrder[]): CardOrder[] {
  return distinct(orders.map(({ vessel }) => vessel)).map((vessel) => {
    const own = orders.filter((order) => order.vessel === vessel);
    // An intent stands apart from the card once it is entered, so erasing the field would leave it steering.
    const steers = own.some(({ card }) => card.intent !== undefined && card.intent !== 'off');
    return { type: 'card', vessel, erase: distinct(own.flatMap(fieldsTouched)), card: steers ? { intent: 'off' } : {} };
  });
}
