import type { Result } from '../../base/core/result';
import type { Scanner } from '../../base/text/scanner';
import type { Card, CardField, CardOrder, Declaration, Order } from '../../model/orders/card';
import type { VesselState } from '../../model/vessels/vessel';
import type { OrderContext } from './context';

/** Reads what follows an order's word onto the slip. */
export type Clause = (scanner: Scanner, slip: TypingError) => Result<void>;

type Writable<T> = { -readonly [K in keyof T]: T[K] };

/** What one line or row has said so far for one vessel. */
export class TypingError {
  card: Writable<Card> = {};
  readonly declarations: Declaration[] = [];
  private readonly erased = new Set<CardField>();
  private cleared = false;
  private repeated = false;

  constructor(
    readonly vessel: VesselState,
    readonly context: OrderContext,
  ) {}

  erase(...fields: readonly CardField[]): void {
    for (const field of fields) this.erased.add(field);
  }

  clear(): void {
    this.card = {};
    this.erased.clear();
    this.repeated = false;
    this.cleared = true;
  }

  repeat(): void {
    this.repeated = true;
  }

  /** Its declarations as they were made, then its card if it says anything. */
  orders(place?: string): Order[] {
    const order: CardOrder = {
      type: 'card',
      vessel: this.vessel.name,
      card: this.card,
      ...(this.cleared && { clear: true }),
      ...(this.erased.size > 0 && { erase: [...this.erased] }),
      ...(this.repeated && { same: true }),
    };
    const written = this.cleared || this.repeated || this.erased.size > 0 || Object.keys(this.card).length > 0;
    return [...this.declarations, ...(written ? [order] : [])].map((each) => (place ? { ...each, place } : each));
  }
}
