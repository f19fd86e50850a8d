import { ok, type Result } from '../../base/core/result';
import { apply } from '../../engine/apply';
import { readTextOrTable } from '../../formats/orders/read-any';
import type { Game } from '../../model/game/game';
import type { Order } from '../../model/orders/card';
import { cardText } from '../../model/orders/card-text';
import { orderText } from '../../model/orders/order-text';
import { CONTROL, type Audience } from '../../model/team/audience';
import { findVessel } from '../../model/vessels/fleet';
import { gameContext } from './game-context';

export interface PreviewLine {
  readonly place: string;
  readonly vessel: string;
  readonly team: string;
  readonly understood: string;
  /** The vessel's whole card afterwards, where that is more than this order says. */
  readonly card?: string;
  readonly warnings: readonly string[];
}

export interface OrdersPreview {
  readonly orders: readonly Order[];
  readonly lines: readonly PreviewLine[];
  readonly notes: readonly string[];
}

/** What pasted or saved orders would do, or why they would be refused. It shows no outcome of a shot or a blast. */
export function previewOrders(game: Game, text: string, audience: Audience): Result<OrdersPreview> {
  const team = audience === CONTROL ? undefined : audience;
  const read = readTextOrTable(text, gameContext(game, audience));
  if (!read.ok) return read;
  const { orders, notes } = read.value;
  if (orders.length === 0) return ok({ orders, notes, lines: [] });
  const whole = apply(game, { type: 'orders', orders, team });
  if (!whole.ok) return whole;
  const cards = orders.filter(({ type }) => type === 'card');
  const quiet = cards.length === orders.length ? whole : apply(game, { type: 'orders', orders: cards, team });
  const { game: after, warnings } = quiet.ok ? quiet.value : { game, warnings: [] };
  const lastCards = new Map(cards.map((order) => [order.vessel, order]));
  const lines = orders.map((order): PreviewLine => {
    const vessel = findVessel(after, order.vessel);
    const understood = orderText(order);
    const last = lastCards.get(order.vessel) === order;
    const card = last && vessel?.card ? cardText(vessel.card, vessel.name) : understood;
    return {
      place: order.place ?? '',
      vessel: order.vessel,
      team: vessel?.team ?? '',
      understood,
      ...(card !== understood && { card }),
      warnings: last ? warnings.filter((each) => each.vessel === order.vessel).map(({ message }) => message) : [],
    };
  });
  return ok({ orders, notes, lines });
}
