import { distinct } from '../../base/core/lists';
import type { Game } from '../../model/game/game';
import { WHOLE_CARD, withoutFields, type Card, type CardField, type Order } from '../../model/orders/card';
import { cardText } from '../../model/orders/card-text';
import { findVessel } from '../../model/vessels/fleet';
import { isGone } from '../../model/vessels/vessel';

/** The card that a screen showed for a vessel when it was edited. With no `card`, it showed none. */
export interface ShownCard {
  readonly vessel: string;
  readonly card?: Card;
}

export interface CardConflict {
  readonly vessel: string;
  readonly fields: readonly CardField[];
  /** Those parts of the card as the game has them and as the orders would leave them. */
  readonly theirs: string;
  readonly yours: string;
}

const FIELD_WORDS: Partial<Record<CardField, string>> = { thrust: 'burn', claimedEnergy: 'energy' };

const only = (card: Card | undefined, fields: readonly CardField[]): Card =>
  withoutFields(
    card ?? {},
    WHOLE_CARD.filter((field) => !fields.includes(field)),
  );

export const shownCards = (game: Game, orders: readonly Order[]): ShownCard[] =>
  distinct(orders.flatMap(({ type, vessel }) => (type === 'card' ? vessel : []))).map((vessel) => ({
    vessel,
    card: findVessel(game, vessel)?.card,
  }));

/** Where orders that turn `before` into `after` replace something that their typist has not seen. */
export function cardConflicts(before: Game, after: Game, shown: readonly ShownCard[]): CardConflict[] {
  return shown.flatMap(({ vessel: name, card: seen }) => {
    const vessel = findVessel(after, name);
    if (!vessel || isGone(vessel)) return [];
    const stored = findVessel(before, name)?.card;
    const textOf = (card: Card | undefined, fields: readonly CardField[]) => cardText(only(card, fields), vessel.name);
    const differs = (card: Card | undefined, field: CardField) => textOf(card, [field]) !== textOf(stored, [field]);
    // Releases add up, so they clash only when one would be dropped.
    const dropsRelease = stored?.release?.some((released) => !vessel.card?.release?.includes(released));
    const clashing = WHOLE_CARD.filter(
      (field) => differs(seen, field) && (field === 'release' ? dropsRelease : differs(vessel.card, field)),
    );
    const [theirs = '', yours = ''] = [stored, vessel.card].map((card) =>
      clashing
        .map((field) => (card?.[field] === undefined ? `no ${FIELD_WORDS[field] ?? field}` : textOf(card, [field])))
        .join(', '),
    );
    return clashing.length > 0 ? { vessel: vessel.name, fields: clashing, theirs, yours } : [];
  });
}

/** Orders that follow the typist's own, and leave the clashing parts of each card as the game has them. */
export const ordersKeepingTheirs = (game: Game, conflicts: readonly CardConflict[]): Order[] =>
  conflicts.map(({ vessel, fields }) => ({
    type: 'card',
    vessel,
    erase: fields,
    card: only(findVessel(game, vessel)?.card, fields),
  }));
