import type { Refusal } from '../../shared/base/core/result';
import type { Order } from '../../shared/model/orders/card';
import { orderLine } from '../../shared/model/orders/order-text';

/** Orders that have left the referee's hands, but that the game does not have yet. */
export interface UnsentOrders {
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

/** In the text form of the orders, a line each. */
export const unsentLines = ({ orders }: Pick<UnsentOrders, 'orders'>): string[] => orders.map(orderLine);
