import { distinct } from '../../base/core/lists';
import type { Fix } from '../../base/space/direction';

/** A heading to reach. A figure left out stays as the vessel has it; an elevation past 90 is over the top. */
export interface HeadingOrder {
  readonly bearing?: number;
  readonly elevation?: number;
}

/** Degrees from the present heading, in the map's frame. Left and down are negative. */
export interface SwingOrder {
  readonly right: number;
  readonly up: number;
}

export type TurnOrder = HeadingOrder | SwingOrder;

export interface ThrustOrder {
  readonly burn?: number | 'max';
  readonly engines?: number;
}

export interface Guard {
  readonly range: number;
  /** Spares contacts known to be anything but a torpedo. */
  readonly torpedoes?: boolean;
}

export interface Fuse {
  readonly range: number;
  /** The team's name for the one contact that sets it off. */
  readonly contact?: string;
}

/** What the navigator is to do, turn after turn. A named target is a contact, an own vessel or a landmark. */
export type Intent =
  | { readonly type: 'intercept' | 'match' | 'evade'; readonly target: string }
  | { readonly type: 'range'; readonly target: string; readonly range: number }
  /** A fix is from where the vessel is when the order is given. */
  | { readonly type: 'goto'; readonly target: string | Fix }
  | { readonly type: 'silent' };

/** One vessel's orders for a turn. An empty card coasts, and still counts as handed in. */
export interface Card {
  readonly turn?: TurnOrder;
  readonly thrust?: ThrustOrder;
  readonly scan?: number;
  readonly reactor?: number | 'max';
  /** Full names, such as `Valiant T1`. */
  readonly release?: readonly string[];
  readonly guard?: Guard | 'off';
  readonly fuse?: Fuse | 'off';
  readonly helm?: string;
  /** Stands until it is changed, and steers whenever the card does not. */
  readonly intent?: Intent | 'off';
  /** Thrust, scan and reactor stand until the vessel's next card. */
  readonly keep?: boolean;
  /** The reported energy that the team worked out. Control is warned if it is wrong. */
  readonly claimedEnergy?: number;
}

export type CardField = keyof Card;

/** The order `coast` erases all of these fields. */
export const WHOLE_CARD: readonly CardField[] =
  // prettier-ignore
  ['turn', 'thrust', 'scan', 'reactor', 'release', 'guard', 'fuse', 'helm', 'intent', 'keep', 'claimedEnergy'];

/** A later order replaces the same field and keeps the rest, except that releases add up. */
export function mergeCards(earlier: Card, later: Card): Card {
  const merged: Record<string, unknown> = { ...earlier };
  for (const [field, value] of Object.entries(later)) if (value !== undefined) merged[field] = value;
  if (later.release) merged.release = distinct([...(earlier.release ?? []), ...later.release]);
  return merged;
}

export function withoutFields(card: Card, fields: readonly CardField[]): Card {
  if (fields.length === 0) return card;
  return Object.fromEntries(Object.entries(card).filter(([field]) => !fields.includes(field as CardField)));
}

interface Addressed {
  readonly vessel: string;
  /** Where it was read from, for refusals and warnings: `line 3`. */
  readonly place?: string;
}

/** Applied in this order: `clear`, `erase`, `same`, then the fields of `card`. */
export interface CardOrder extends Addressed {
  readonly type: 'card';
  readonly card: Card;
  /** Wipes the card. With nothing else in the order, the vessel is left with no card. */
  readonly clear?: boolean;
  readonly erase?: readonly CardField[];
  /** Last turn's card again, without its releases. */
  readonly same?: boolean;
}

/** An order that only clears leaves its vessel with no card. */
export const takesBack = (order: Order): boolean =>
  order.type === 'card' && order.clear === true && !order.same && Object.keys(order.card).length === 0;

export interface FireOrder extends Addressed {
  readonly type: 'fire';
  /** The team's name for a contact, or one of its own vessels. */
  readonly target: string;
  readonly energy?: number;
}

export interface DetonateOrder extends Addressed {
  readonly type: 'detonate';
}

export type Declaration = FireOrder | DetonateOrder;
export type Order = CardOrder | Declaration;
