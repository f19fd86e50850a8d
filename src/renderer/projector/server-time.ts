import { useEffect, useState } from 'react';
import type route from '../../main/server/routes/projector';
import { isRunning, timeLeft, type Clock } from '../../shared/room/clock';
import { ask, client } from '../link/api';

const api = client<typeof route>('projector');

const TICK_MS = 200;
// Finer than this, the difference is only the time that the answer took.
const DRIFT_MS = 500;

// Deadlines are by the server's clock, and a hall with no internet has no two clocks alike.
let ahead = 0;

/** What the room may know. Asking also sets this screen's clock by the server's. */
export async function askProjection() {
  const answer = await ask(api.index.$get());
  if (answer.ok && Math.abs(answer.value.now - Date.now() - ahead) > DRIFT_MS) ahead = answer.value.now - Date.now();
  return answer;
}

/** In milliseconds, to the next whole second, so that the caller redraws once a second. */
export function useTimeLeft(clock: Clock): number {
  const read = (given: Clock) => Math.ceil(timeLeft(given, Date.now() + ahead) / 1000) * 1000;
  const [, tick] = useState(0);
  useEffect(() => {
    if (!isRunning(clock)) return;
    const timer = setInterval(() => tick(read(clock)), TICK_MS);
    return () => clearInterval(timer);
  }, [clock]);
  return read(clock);
}
