import type { Refusal } from '../../base/core/result';
import type { Order } from '../../model/orders/card';
import { shortCodes } from '../../model/vessels/short-codes';
import type { OrderContext } from '../orders/context';
import { readOrders } from '../orders/read-text';
import { withoutStyle } from './markup';
import { bareShout, looksLikeOrder, turnNamed, type WeaponType } from './order-like';

/** What one line says, before any thought of who may say it or when. */
export type Meaning =
  | { readonly is: 'talk' }
  | { readonly is: 'turn'; readonly turn: number }
  /** A vessel's name by itself, under which its orders may follow a line at a time. */
  | { readonly is: 'heading'; readonly vessel: string }
  | { readonly is: 'orders'; readonly orders: readonly Order[] }
  | { readonly is: 'shout'; readonly weapon: WeaponType }
  | { readonly is: 'unreadable'; readonly refusal: Refusal };

export type LineReader = (text: string, under?: string) => Meaning;

/** Reads lines for an author to whom only the vessels of `context` exist. */
export function lineReader(context: OrderContext): LineReader {
  const names = [...shortCodes(context.vessels)].flat();
  const read = (line: string) => readOrders(line, context);

  return (text, under) => {
    const words = withoutStyle(text);
    const turn = turnNamed(words);
    if (turn !== undefined) return { is: 'turn', turn };
    const weapon = bareShout(words);
    if (weapon && !under) return { is: 'shout', weapon };

    // As written comes first, since a vessel's name may itself look like markup.
    const asWritten = read(text);
    if (asWritten.ok && asWritten.value.orders.length > 0) return { is: 'orders', orders: asWritten.value.orders };
    const plain = read(words);
    if (plain.ok && plain.value.orders.length > 0) return { is: 'orders', orders: plain.value.orders };
    if (words === '' || words.startsWith('#')) return { is: 'talk' };

    const vessel = words.replace(/ ?:$/, '');
    if (!vessel.includes(':') && read(`${vessel}: coast`).ok) return { is: 'heading', vessel };
    const continued = under === undefined || words.includes(':') ? undefined : read(`${under}: ${words}`);
    if (continued?.ok) return { is: 'orders', orders: continued.value.orders };
    if (weapon) return { is: 'shout', weapon };

    const failed = continued ?? plain;
    if (failed.ok || !looksLikeOrder(words, names)) return { is: 'talk' };
    return { is: 'unreadable', refusal: { cause: failed.refusal.cause, message: failed.refusal.message } };
  };
}
