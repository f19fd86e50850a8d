import { useMemo } from 'react';
import { useStore } from 'zustand';
import { present } from '../../../../shared/base/core/result';
import { apply } from '../../../../shared/engine/apply';
import type { Game } from '../../../../shared/model/game/game';
import { control, live } from '../../../control/live';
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

function withUnsent(game: Game, unsent: readonly UnsentOrders[]): Game {
  const waiting = forOpenGame(unsent).filter(({ refusal, turn }) => !refusal && turn === game.turn);
  return waiting.reduce((typed, { orders }) => {
    const applied = apply(typed, { type: 'orders', orders: orders.filter(({ type }) => type === 'card') });
    return applied.ok ? applied.value.game : typed;
  }, game);
}

/** The open game with the cards that are on their way already in it. Entering a card twice changes nothing. */
export const gameAsTyped = (): Game =>
  withUnsent(present(live.getState().game, 'game'), control.unsent.getState().letters);

export function useGameAsTyped(game: Game): Game {
  const unsent = useStore(control.unsent).letters;
  return useMemo(() => withUnsent(game, unsent), [game, unsent]);
}
