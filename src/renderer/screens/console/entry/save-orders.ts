import { distinct } from '../../../../shared/base/core/lists';
import { shownCards } from '../../../../shared/control/orders/conflicts';
import type { Game } from '../../../../shared/model/game/game';
import { cardText } from '../../../../shared/model/orders/card-text';
import { findVessel } from '../../../../shared/model/vessels/fleet';
import type { Vessel } from '../../../../shared/model/vessels/vessel';
import { control } from '../../../control/live';
import { warningLines } from './cautions';
import { useEntry } from './entry-store';
import type { CardTrial } from './typed-card';

export const heldCardText = ({ card, name }: Vessel): string => (card ? cardText(card, name) : 'taken back');

/** Sends orders that have been tried, and leaves their receipt. `seen` is the game as their typist saw it. */
export function saveOrders({ game, orders, warnings }: CardTrial, seen: Game = control.gameAsTyped()): void {
  control.queueOrders(orders, game.turn, shownCards(seen, orders));
  const names = distinct(orders.filter(({ type }) => type === 'card').map(({ vessel }) => vessel));
  const vessel = findVessel(game, names[0] ?? '');
  if (!vessel) return void useEntry.setState({ receipt: undefined });
  const saved = { vessel: vessel.name, card: heldCardText(vessel), others: names.length - 1 };
  useEntry.setState({ receipt: { turn: game.turn, ...saved, warnings: warningLines(warnings, names) } });
}
