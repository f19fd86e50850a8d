import type { BattleResult } from '../../shared/authoring/simulation/balance';
import { sharedAmong, type BattleWorker, type PlayBatches } from '../../shared/authoring/simulation/simulate';

export interface GamesRunning {
  readonly played: number;
  readonly of: number;
  readonly cancel: () => void;
}

const battleWorkerOf =
  (worker: Worker): BattleWorker =>
  (batch) =>
    new Promise((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<BattleResult[]>) => resolve(data);
      worker.onerror = ({ message }) => reject(new Error(message || 'The simulator could not be loaded.'));
      worker.postMessage(batch);
    });

/** Runs work that plays `games` games on all cores, and reports how far it has come, or why it stopped. */
export async function playInWorkers(
  games: number,
  work: (play: PlayBatches) => Promise<void>,
  report: (state: { running?: GamesRunning; fault?: string }) => void,
): Promise<void> {
  const workers = Array.from(
    { length: Math.min(games, navigator.hardwareConcurrency || 2) },
    () => new Worker(new URL('./battle-worker.ts', import.meta.url), { type: 'module' }),
  );
  // A stopped worker never answers, so cancelled work goes no further.
  const cancel = () => {
    workers.forEach((worker) => worker.terminate());
    report({ running: undefined });
  };
  const progress = (played: number) => report({ running: { played, of: games, cancel }, fault: undefined });
  progress(0);
  try {
    await work(sharedAmong(workers.map(battleWorkerOf), progress));
  } catch (error) {
    report({ fault: error instanceof Error ? error.message : String(error) });
  } finally {
    cancel();
  }
}
