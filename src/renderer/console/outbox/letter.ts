import type { Order } from '../../../shared/orders/card';
import { cardText } from '../../../shared/orders/card-text';
import type { Refusal } from '../../../shared/result';

/** Orders that have left the referee's hands, but that the game does not have yet. */
export interface Letter {
  /** The game acts once on a key, whichever window sends it and however often. */
  readonly key: string;
  readonly path?: string;
  readonly turn: number;
  /** When it was typed, in milliseconds. */
  readonly at: number;
  readonly orders: readonly Order[];
  /** A refused letter stays until the referee edits or discards it. */
  readonly refusal?: Refusal;
}

function orderText(order: Order): string {
  if (order.type === 'detonate') return 'DETONATE!';
  if (order.type === 'fire') return `FIRE LASER! ${order.target} ${order.energy ?? ''}`.trim();
  const asked = [...(order.clear ? ['clear'] : []), ...(order.same ? ['same'] : [])];
  const blank = Object.keys(order.card).length === 0;
  return [...asked, ...(blank && asked.length > 0 ? [] : [cardText(order.card, order.vessel)])].join(', ');
}

/** In the text form of the orders, a line each. */
export const letterLines = ({ orders }: Letter): string[] =>
  orders.map((order) => `${order.vessel}: ${orderText(order)}`);
