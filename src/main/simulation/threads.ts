/// <reference types="electron-vite/node" />
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { BattleResult } from '../../shared/authoring/simulation/balance';
import { sharedAmong, type BattleWorker, type PlayBatches } from '../../shared/authoring/simulation/simulate';
// Bundled apart, as one file, since V8 cannot inline a call from one of the program's files to another.
import workerPath from './worker?modulePath';

// A battle makes a great many short-lived objects, and a larger nursery collects them far less often.
const resourceLimits = { maxYoungGenerationSizeMb: 192 };

export async function onAllCores<T>(
  games: number,
  work: (play: PlayBatches) => Promise<T>,
  onProgress: (played: number) => void,
): Promise<T> {
  const cores = Math.min(availableParallelism(), games);
  const workers = Array.from({ length: cores }, () => new Worker(workerPath, { resourceLimits }));
  const battleWorkers = workers.map((worker): BattleWorker => async ({ scenario, seeds }) => {
    // The scenario goes as text, because a structured clone boxes a vector's numbers and so slows every later sum.
    worker.postMessage({ text: JSON.stringify(scenario), seeds });
    const [outcomes] = (await once(worker, 'message')) as [BattleResult[]];
    return outcomes;
  });
  try {
    return await work(sharedAmong(battleWorkers, onProgress));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
