import { useMemo } from 'react';
import { useStore } from 'zustand';
import type { Game } from '../../../../shared/model/game/game';
import { control } from '../../../control/live';
import type { UnsentOrders } from '../../../control/unsent-orders';

window.addEventListener('storage', () => control.copies.forgetDropped());
window.addEventListener('beforeunload', (event) => control.outbox.next() && event.preventDefault());

const forOpenGame = (items: readonly UnsentOrders[]) => items.filter((item) => control.isForOpenGame(item));

export const refusedOrders = (): UnsentOrders[] =>
  forOpenGame(control.unsent.getState().letters).filter(({ refusal }) => refusal);

export const useUnsentOrders = (): UnsentOrders[] => forOpenGame(useStore(control.unsent).letters);

/** What other windows typed and never sent. A referee decides on it, since the cards may have been typed again. */
export function useStrayOrders(): UnsentOrders[] {
  const own = useUnsentOrders().map(({ key }) => key);
  return forOpenGame(useStore(control.copies.found)).filter(({ key }) => !own.includes(key));
}

export function useGameAsTyped(game: Game): Game {
  const unsent = useStore(control.unsent).letters;
  return useMemo(() => control.gameAsTyped(game, unsent), [game, unsent]);
}
