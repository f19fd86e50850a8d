/// <reference types="electron-vite/node" />
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import type { Balance, BattleResult } from '../../shared/authoring/simulation/balance';
import { simulate, type BattleWorker, type Simulation } from '../../shared/authoring/simulation/simulate';
import startWorker from './worker?nodeWorker';

// A battle makes a great many short-lived objects, and a larger nursery collects them far less often.
const resourceLimits = { maxYoungGenerationSizeMb: 192 };

export async function simulateOnAllCores(
  simulation: Simulation,
  onProgress: (played: number) => void,
): Promise<Balance> {
  // A battle's record lives just long enough for V8 to take its objects for lasting ones, and to recompile all that
  // makes them each time that it changes its mind. This holds for the whole process, which does nothing else.
  setFlagsFromString('--no-allocation-site-pretenuring');
  const cores = Math.min(availableParallelism(), simulation.games);
  const workers = Array.from({ length: cores }, () => startWorker({ resourceLimits }));
  const lanes = workers.map((worker): BattleWorker => async (batch) => {
    // As text: a structured clone boxes the numbers in a vector, and every vector made from it then follows suit.
    worker.postMessage(JSON.stringify(batch));
    const [outcomes] = (await once(worker, 'message')) as [BattleResult[]];
    return outcomes;
  });
  try {
    return await simulate(simulation, lanes, onProgress);
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
