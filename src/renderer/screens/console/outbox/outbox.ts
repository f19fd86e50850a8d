import { useMemo } from 'react';
import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import { done, present, type Result } from '../../../../shared/base/core/result';
import { apply } from '../../../../shared/engine/apply';
import type { Game } from '../../../../shared/model/game/game';
import type { Order } from '../../../../shared/model/orders/card';
import { OFFLINE, uniqueKey } from '../../../api/api';
import { live } from '../../../control/live';
import { send } from '../../../control/send';
import { dropCopy, keepCopy, useCopies } from './copies';
import type { UnsentOrders } from '../../../control/unsent-orders';
import { noteUntold } from './untold';

const RETRY_MS = 2000;

/** Lets the typist go on at once, and keeps what was typed through a lost connection or a reload. */
const useOutbox = create(
  persist(() => ({ letters: [] as readonly UnsentOrders[] }), {
    name: 'contact-red-outbox',
    storage: createJSONStorage(() => sessionStorage),
  }),
);

const change = (edit: (letters: readonly UnsentOrders[]) => readonly UnsentOrders[]) =>
  useOutbox.setState(({ letters }) => ({ letters: edit(letters) }));

export function discard(key: string): void {
  change((letters) => letters.filter((letter) => letter.key !== key));
  dropCopy(key);
}

const isForOpenGame = ({ path }: UnsentOrders): boolean => path === live.getState().hall?.path;

const ownLetters = (): UnsentOrders[] => useOutbox.getState().letters.filter(isForOpenGame);

const nextLetter = () => ownLetters().find(({ refusal }) => !refusal);

export const refusedLetters = (): UnsentOrders[] => ownLetters().filter(({ refusal }) => refusal);

let retry: number | undefined;

async function deliver(): Promise<Result<void>> {
  clearTimeout(retry);
  for (let letter = nextLetter(); letter; letter = nextLetter()) {
    const { key, turn, orders } = letter;
    const answer = await send({ type: 'orders', orders }, { turn, key });
    if (answer.ok) {
      discard(key);
      noteUntold(answer.value.told);
    } else if (answer.refusal.cause === OFFLINE) {
      retry = window.setTimeout(() => void flush(), RETRY_MS);
      return answer;
    } else {
      change((letters) => letters.map((each) => (each.key === key ? { ...each, refusal: answer.refusal } : each)));
    }
  }
  return done;
}

let round = Promise.resolve(done);

/** Sends what is waiting, in order. It is refused only for want of a connection. */
export const flush = (): Promise<Result<void>> => (round = round.then(deliver));

/** For a request that must not overtake the cards already typed: it is made only once they have all been sent. */
export async function afterCards<T>(request: () => Promise<Result<T>>): Promise<Result<T>> {
  const sent = await flush();
  return sent.ok ? request() : sent;
}

export function enqueue(added: readonly UnsentOrders[]): void {
  change((letters) => [...letters, ...added]);
  void flush();
}

export function post(orders: readonly Order[], turn: number): void {
  const letter = { key: uniqueKey(), path: live.getState().hall?.path, turn, at: Date.now(), orders };
  keepCopy(letter);
  enqueue([letter]);
}

live.subscribe((now, before) => {
  if (now.connection === 'live' && (before.connection !== 'live' || now.hall?.path !== before.hall?.path)) void flush();
});

window.addEventListener('beforeunload', (event) => nextLetter() && event.preventDefault());

export const useLetters = (): UnsentOrders[] => useOutbox(({ letters }) => letters).filter(isForOpenGame);

/** What other windows typed and never sent. It waits to be asked for, since the cards may have been typed again since. */
export function useStrayLetters(): UnsentOrders[] {
  const own = useLetters().map(({ key }) => key);
  return useCopies().filter((copy) => isForOpenGame(copy) && !own.includes(copy.key));
}

function withLetters(game: Game, letters: readonly UnsentOrders[]): Game {
  const waiting = letters.filter((letter) => !letter.refusal && isForOpenGame(letter) && letter.turn === game.turn);
  return waiting.reduce((typed, { orders }) => {
    const applied = apply(typed, { type: 'orders', orders: orders.filter(({ type }) => type === 'card') });
    return applied.ok ? applied.value.game : typed;
  }, game);
}

/** The open game with the cards that are on their way already in it. Entering a card twice changes nothing. */
export const gameAsTyped = (): Game => withLetters(present(live.getState().game, 'game'), useOutbox.getState().letters);

export function useGameAsTyped(game: Game): Game {
  const letters = useOutbox((outbox) => outbox.letters);
  return useMemo(() => withLetters(game, letters), [game, letters]);
}
