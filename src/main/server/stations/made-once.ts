import type { Game } from '../../../shared/model/game/game';

const made = new WeakMap<Game, Map<unknown, Promise<unknown>>>();

/** At the end every station asks for the same replay. A game is immutable, so each part of it is made once. */
export function madeOnce<T>(game: Game, part: unknown, make: () => Promise<T>): Promise<T> {
  const parts = made.get(game) ?? new Map<unknown, Promise<unknown>>();
  const making = (parts.get(part) as Promise<T> | undefined) ?? make();
  made.set(game, parts.set(part, making));
  making.catch(() => parts.delete(part));
  return making;
}
