/// <reference types="electron-vite/node" />
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import type { Balance, Outcome } from '../../shared/simulation/balance';
import { simulate, type Lane, type Simulation } from '../../shared/simulation/share-out';
import startWorker from './worker?nodeWorker';

// A battle makes a great many short-lived objects, and a larger nursery collects them far less often.
const resourceLimits = { maxYoungGenerationSizeMb: 192 };

export async function simulateOnAllCores(
  simulation: Simulation,
  onProgress: (played: number) => void,
): Promise<Balance> {
  const cores = Math.min(availableParallelism(), simulation.games);
  const workers = Array.from({ length: cores }, () => startWorker({ resourceLimits }));
  const lanes = workers.map((worker): Lane => async (batch) => {
    worker.postMessage(batch);
    const [outcomes] = (await once(worker, 'message')) as [Outcome[]];
    return outcomes;
  });
  try {
    return await simulate(simulation, lanes, onProgress);
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
