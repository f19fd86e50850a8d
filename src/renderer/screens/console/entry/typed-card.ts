import { ok, type Result } from '../../../../shared/base/core/result';
import { gameContext } from '../../../../shared/control/orders/game-context';
import { apply } from '../../../../shared/engine/apply';
import { boxesOf, CARD_BOXES, type CardBox } from '../../../../shared/formats/orders/boxes';
import { cellsOf } from '../../../../shared/formats/orders/cells-of';
import { readCells } from '../../../../shared/formats/orders/read-cells';
import type { Applied } from '../../../../shared/model/game/command';
import type { Game } from '../../../../shared/model/game/game';
import type { Order } from '../../../../shared/model/orders/card';
import { CONTROL } from '../../../../shared/model/team/audience';
import type { VesselState } from '../../../../shared/model/vessels/vessel';

/** The boxes that this referee has touched. The others stay as the game has them, whoever fills them in. */
export type Typed = Readonly<Partial<Record<CardBox, string>>>;

/** The boxes that any vessel of the game has, in the card's order. */
export function boxesInGame(game: Game): CardBox[] {
  const used = new Set(game.vessels.flatMap((vessel) => boxesOf(game, vessel)));
  return CARD_BOXES.filter((box) => used.has(box));
}

export const typedIn = (boxes: readonly CardBox[], typed: Typed): Typed =>
  Object.fromEntries(boxes.filter((box) => typed[box] !== undefined).map((box) => [box, typed[box]]));

const cellsNow = (vessel: VesselState) => cellsOf(vessel.card ?? {}, vessel.name);

/** What a box holds for all of a salvo, or nothing if its cards differ. */
export function sharedCell(vessels: readonly VesselState[], box: CardBox): string {
  const [first = '', ...others] = vessels.map((vessel) => cellsNow(vessel)[box]);
  return others.every((cell) => cell === first) ? first : '';
}

/** Two boxes that fill one field of the card, which is only ever replaced whole. */
const PAIRS = [
  ['bearing', 'elevation'],
  ['burn', 'engines'],
] as const;

function withPartners(vessel: VesselState, typed: Typed): Typed {
  const now = cellsNow(vessel);
  const touched = PAIRS.filter((pair) => pair.some((box) => typed[box] !== undefined)).flat();
  return { ...Object.fromEntries(touched.map((box) => [box, now[box]])), ...typed };
}

/** A refusal's place is the box at fault. With nothing typed, the vessels hand in the cards that they have, or blanks. */
export function typedOrders(game: Game, vessels: readonly VesselState[], typed: Typed): Result<Order[]> {
  const orders: Order[] = [];
  for (const vessel of vessels) {
    const read = readCells(vessel.name, withPartners(vessel, typed), gameContext(game, CONTROL), { replace: true });
    if (!read.ok) return read;
    orders.push(...(read.value.length > 0 ? read.value : [{ type: 'card', vessel: vessel.name, card: {} } as const]));
  }
  return ok(orders);
}

export interface CardTrial extends Applied {
  readonly orders: readonly Order[];
}

/** Runs orders through the same rules as the server will, so that a slip is refused before it leaves the box. */
export function tryOut(game: Game, orders: Result<readonly Order[]>): Result<CardTrial> {
  if (!orders.ok) return orders;
  const applied = apply(game, { type: 'orders', orders: orders.value });
  return applied.ok ? ok({ ...applied.value, orders: orders.value }) : applied;
}

export const wipeOrders = (vessels: readonly VesselState[]): Order[] =>
  vessels.map(({ name }) => ({ type: 'card', vessel: name, card: {}, clear: true }));
