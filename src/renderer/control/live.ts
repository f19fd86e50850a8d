import { useEffect } from 'react';
import { create } from 'zustand';
import { changesBetween, withChanges } from '../../shared/base/core/changes';
import type { HostState, LiveUpdate } from '../../shared/control/live/live';
import type { Game } from '../../shared/model/game/game';
import type { History } from '../../shared/model/game/history';
import { isLockedOut } from '../api/access';

/** `connecting` lasts only until the first answer. `locked` wants a Control code. */
export type Connection = 'connecting' | 'live' | 'lost' | 'locked';

interface Live {
  readonly connection: Connection;
  readonly game?: Game;
  readonly hall?: HostState;
  readonly notes: ReadonlyMap<string, unknown>;
  readonly history: History;
}

const RETRY_MS = 1000;
// Three of the server's heartbeats. A dropped network closes nothing, and only falls silent.
const SILENCE_MS = 15_000;

export const live = create<Live>(() => ({ connection: 'connecting', notes: new Map(), history: { steps: [] } }));

/** The new value, made of the old one's parts wherever they are equal, so that rows which show them do not redraw. */
const keeping = <T extends object>(old: T | undefined, next: T): T =>
  old ? withChanges(old, changesBetween(old, next)) : next;

function updated(state: Live, update: LiveUpdate): Live {
  const whole = update.game !== undefined;
  const edited = state.game && withChanges(state.game, update.changes ?? []);
  return {
    connection: 'live',
    game: whole ? (update.game ? keeping(state.game, update.game) : undefined) : edited,
    hall: keeping(state.hall, update.hall),
    notes: new Map([...(whole ? [] : state.notes), ...update.notes]),
    history: keeping(state.history, update.history),
  };
}

let source: EventSource | undefined;
let timer: number | undefined;
let watching = false;

function hangUp(): void {
  clearTimeout(timer);
  source?.close();
  source = undefined;
}

async function lose(): Promise<void> {
  hangUp();
  const locked = await isLockedOut();
  if (source) return;
  live.setState(locked ? { connection: 'locked', game: undefined } : { connection: 'lost' });
  if (!locked) timer = window.setTimeout(reconnect, RETRY_MS);
}

function expectMore(): void {
  clearTimeout(timer);
  timer = window.setTimeout(() => void lose(), SILENCE_MS);
}

/** Every connection starts with the whole game. Hidden tabs hold none, since a browser allows only six. */
export function reconnect(): void {
  hangUp();
  if (document.hidden && live.getState().connection !== 'connecting') return;
  source = new EventSource('/api/game/live');
  source.addEventListener('update', ({ data }: MessageEvent<string>) => {
    expectMore();
    live.setState((state) => updated(state, JSON.parse(data) as LiveUpdate));
    if (document.hidden) hangUp();
  });
  source.addEventListener('beat', expectMore);
  source.addEventListener('error', () => void lose());
  expectMore();
}

/** Calls back whenever the open game is another one than before. */
export function onOtherGame(listener: (path: string) => void): void {
  live.subscribe(({ hall }, before) => {
    if (hall?.path !== undefined && hall.path !== before.hall?.path) listener(hall.path);
  });
}

/** Only a screen that reads Control's state connects to it. */
function useLive<T>(select: (state: Live) => T): T {
  useEffect(() => {
    if (watching) return;
    watching = true;
    document.addEventListener('visibilitychange', reconnect);
    reconnect();
  }, []);
  return live(select);
}

/** The truth, or undefined while no game is open. */
export const useGame = (): Game | undefined => useLive(({ game }) => game);

export const useNote = <T>(key: string): T | undefined => useLive(({ notes }) => notes.get(key) as T | undefined);

/** The latest hundred steps. */
export const useHistory = (): History => useLive(({ history }) => history);

export const useHall = (): HostState | undefined => useLive(({ hall }) => hall);

export const useConnection = (): Connection => useLive(({ connection }) => connection);
