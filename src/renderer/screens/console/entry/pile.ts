import type { Game } from '../../../../shared/model/game/game';
import { findVessel, isCommanded } from '../../../../shared/model/vessels/fleet';
import { inPlay, type Vessel } from '../../../../shared/model/vessels/vessel';
import { keptCard } from '../../../../shared/movement/planning/plan';

/** The ships that will coast for want of a card. Drones and torpedoes often have none, and are not missed. */
export const shipsWithoutCards = (game: Game): Vessel[] =>
  game.vessels.filter((vessel) => vessel.kind === 'ship' && inPlay(vessel) && !vessel.card && !keptCard(vessel));

/** The likeliest next card in the pile: what that ship has just released, or else the next ship that has none. */
export function nextInPile(game: Game, after?: string): Vessel | undefined {
  const last = after === undefined ? undefined : findVessel(game, after);
  const ship = last?.ship ? findVessel(game, last.ship) : last;
  const launched = ship?.card?.release?.map((name) => findVessel(game, name)).find((vessel) => !vessel?.card);
  if (launched) return launched;
  const waiting = shipsWithoutCards(game).filter((vessel) => isCommanded(game, vessel));
  const place = last ? game.vessels.indexOf(last) : -1;
  return waiting.find((vessel) => game.vessels.indexOf(vessel) > place) ?? waiting[0];
}
