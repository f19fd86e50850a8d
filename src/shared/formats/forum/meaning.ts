import type { Refusal } from '../../base/core/result';
import type { Order } from '../../model/orders/card';
import type { WeaponType } from './talk';

/** What one line says, before any thought of who may say it or when. */
export type Meaning =
  | { readonly is: 'talk' }
  | { readonly is: 'turn'; readonly turn: number }
  /** A vessel's name or a table's header, under which orders follow. */
  | { readonly is: 'heading'; readonly turn?: number }
  /** The first part of a wrapped line. Its orders are given with the last part. */
  | { readonly is: 'continued' }
  | {
      readonly is: 'orders';
      readonly orders: readonly Order[];
      readonly holdingFire?: readonly string[];
      readonly turn?: number;
    }
  | { readonly is: 'shout'; readonly weapon: WeaponType }
  | { readonly is: 'unreadable'; readonly refusal: Refusal };

export const ordersIn = (meaning: Meaning | undefined): readonly Order[] =>
  meaning?.is === 'orders' ? meaning.orders : [];
