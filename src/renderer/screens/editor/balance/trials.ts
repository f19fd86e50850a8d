import { create } from 'zustand';
import type { Balance, BattleResult } from '../../../../shared/authoring/simulation/balance';
import { simulate, type BattleWorker } from '../../../../shared/authoring/simulation/simulate';
import type { Scenario } from '../../../../shared/model/scenario/scenario';

export interface BalanceTrial {
  readonly number: number;
  /** This is the scenario as it was played. The draft may have changed since. */
  readonly scenario: Scenario;
  readonly openedAt?: number;
  readonly balance: Balance;
}

interface Trials {
  readonly games: number;
  readonly seed: string;
  readonly running?: { readonly played: number; readonly of: number; readonly cancel: () => void };
  readonly latest?: BalanceTrial;
  readonly earlier?: BalanceTrial;
  readonly fault?: string;
}

/** Trials are kept outside the page, so that games go on being played while another tab of the editor is open. */
export const useTrials = create<Trials>(() => ({ games: 200, seed: '1' }));

const battleWorkerOf =
  (worker: Worker): BattleWorker =>
  (batch) =>
    new Promise((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<BattleResult[]>) => resolve(data);
      worker.onerror = ({ message }) => reject(new Error(message || 'The simulator could not be loaded.'));
      worker.postMessage(batch);
    });

/** `openedAt` is the draft's, so that a run is compared only with one of the same draft. */
export async function runTrial(scenario: Scenario, openedAt: number | undefined): Promise<void> {
  const { games, seed } = useTrials.getState();
  const workers = Array.from(
    { length: Math.min(games, navigator.hardwareConcurrency || 2) },
    () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  );
  // A stopped worker never answers, so a cancelled trial goes no further.
  const cancel = () => {
    workers.forEach((worker) => worker.terminate());
    useTrials.setState({ running: undefined });
  };
  const progress = (played: number) => useTrials.setState({ running: { played, of: games, cancel }, fault: undefined });
  progress(0);
  try {
    const balance = await simulate({ scenario, seed, games }, workers.map(battleWorkerOf), progress);
    useTrials.setState(({ latest }) => ({
      latest: { number: (latest?.number ?? 0) + 1, scenario, openedAt, balance },
      earlier: latest?.openedAt === openedAt ? latest : undefined,
    }));
  } catch (error) {
    useTrials.setState({ fault: error instanceof Error ? error.message : String(error) });
  } finally {
    cancel();
  }
}
