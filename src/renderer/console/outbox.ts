import { useMemo } from 'react';
import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import { apply } from '../../shared/game/apply';
import type { Applied } from '../../shared/game/command';
import type { Game } from '../../shared/game/game';
import type { Order } from '../../shared/orders/card';
import { present, type Refusal } from '../../shared/result';
import { OFFLINE, uniqueKey } from '../link/api';
import { live } from '../link/live';
import { send } from '../link/send';

/** Orders that have left the referee's hands, but that the game does not have yet. */
export interface Letter {
  readonly key: string;
  readonly path?: string;
  readonly turn: number;
  readonly orders: readonly Order[];
  /** A refused letter stays until the referee edits or discards it. */
  readonly refusal?: Refusal;
}

const RETRY_MS = 2000;

/** Lets the typist go on at once, and keeps what was typed through a lost connection or a reload. */
const useOutbox = create(
  persist(() => ({ letters: [] as readonly Letter[] }), {
    name: 'contact-red-outbox',
    storage: createJSONStorage(() => sessionStorage),
  }),
);

/** What teams have learnt from declarations typed as text, until the referee has read it out. */
export const useUntold = create<Applied['told']>(() => []);

export const forgetUntold = (): void => useUntold.setState([], true);

const change = (edit: (letters: readonly Letter[]) => readonly Letter[]) =>
  useOutbox.setState(({ letters }) => ({ letters: edit(letters) }));

export const discard = (key: string): void => void change((letters) => letters.filter((letter) => letter.key !== key));

const isForOpenGame = ({ path }: Letter): boolean => path === live.getState().hall?.path;

const nextLetter = () => useOutbox.getState().letters.find((letter) => !letter.refusal && isForOpenGame(letter));

async function deliver(): Promise<boolean> {
  for (let letter = nextLetter(); letter; letter = nextLetter()) {
    const { key, turn, orders } = letter;
    const answer = await send({ type: 'orders', orders }, { turn, key });
    if (answer.ok) {
      discard(key);
      useUntold.setState((untold) => [...untold, ...answer.value.told], true);
    } else if (answer.refusal.cause === OFFLINE) {
      setTimeout(() => void flush(), RETRY_MS);
      return false;
    } else {
      change((letters) => letters.map((each) => (each.key === key ? { ...each, refusal: answer.refusal } : each)));
    }
  }
  return true;
}

let round = Promise.resolve(true);

/** Sends what is waiting, in order. False if there is no connection. */
export const flush = (): Promise<boolean> => (round = round.then(deliver));

export function post(orders: readonly Order[], turn: number): void {
  change((letters) => [...letters, { key: uniqueKey(), path: live.getState().hall?.path, turn, orders }]);
  void flush();
}

live.subscribe((now, before) => {
  if (now.game?.turn !== before.game?.turn) forgetUntold();
  if (now.connection === 'live' && (before.connection !== 'live' || now.hall?.path !== before.hall?.path)) void flush();
});

window.addEventListener('beforeunload', (event) => nextLetter() && event.preventDefault());

export const useLetters = (): Letter[] => useOutbox(({ letters }) => letters).filter(isForOpenGame);

function withLetters(game: Game, letters: readonly Letter[]): Game {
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
