import { fromTo } from '../../base/core/lists';
import { orderText } from '../../model/orders/order-text';
import type { Captain } from '../../model/scenario/scenario';
import type { TeamView } from '../../model/team/team-view';
import { captainPlayer } from './captain';
import { MEMORY_TURNS } from './memory';
import type { DraftedOrder } from './situation';

export interface DraftLine {
  readonly vessel: string;
  readonly type: 'declaration' | 'card';
  readonly orders: string;
  readonly why: string;
}

export function draftLine({ order, why }: DraftedOrder): DraftLine {
  return { vessel: order.vessel, type: order.type === 'card' ? 'card' : 'declaration', orders: orderText(order), why };
}

/** A captain that takes over needs turn 1 for its posts, and the recent turns for its memory. */
export function turnsToRecall(open: number): number[] {
  const recent = fromTo(open - MEMORY_TURNS, open);
  return [1, ...recent.filter((turn) => turn > 1)];
}

/** `views` run from the oldest. A vessel that already has a card keeps it. */
export function draftsFrom(views: readonly TeamView[], captain?: Captain): DraftedOrder[] {
  const player = captainPlayer(captain);
  for (const view of views) player.see(view);
  const carded = new Set(views.at(-1)?.vessels.flatMap(({ name, card }) => (card ? [name] : [])));
  return [...player.declarations(), ...player.cards().filter(({ order }) => !carded.has(order.vessel))];
}

export const draftText = ({ vessel, orders }: DraftLine): string => `${vessel}: ${orders}`;
