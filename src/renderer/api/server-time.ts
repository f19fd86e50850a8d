import { useSyncExternalStore } from 'react';
import type route from '../../main/server/routes/projector';
import { isRunning, timeLeft, type Clock } from '../../shared/model/room/clock';
import { ask, client } from './api';

const api = client<typeof route>('projector');

// A network that has gone refuses nothing, and only falls silent.
const ANSWER_MS = 5000;
const HURRY_MS = 30_000;
const TICK_MS = 200;
// Finer than this, the difference is only the time that the answer took.
const DRIFT_MS = 500;

// Deadlines are by the server's clock, and a hall with no internet has no two clocks alike.
let ahead = 0;

/** What the room may know. Asking also sets this screen's clock by the server's. */
export async function askProjection() {
  const answer = await ask(api.index.$get({}, { init: { signal: AbortSignal.timeout(ANSWER_MS) } }));
  if (answer.ok && Math.abs(answer.value.now - Date.now() - ahead) > DRIFT_MS) ahead = answer.value.now - Date.now();
  return answer;
}

function everyTick(look: () => void): () => void {
  const timer = setInterval(look, TICK_MS);
  return () => clearInterval(timer);
}

/**
 * In milliseconds, to the next whole second, so that the caller redraws once a second.
 * A station has its own `skew`.
 */
export function useTimeLeft(clock: Clock, skew?: number): number {
  const read = () => Math.ceil(timeLeft(clock, Date.now() + (skew ?? ahead)) / 1000) * 1000;
  return useSyncExternalStore(everyTick, read);
}

export const isHurried = (clock: Clock, left: number): boolean => isRunning(clock) && left <= HURRY_MS;
