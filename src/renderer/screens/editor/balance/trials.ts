import { create } from 'zustand';
import type { Balance } from '../../../../shared/authoring/simulation/balance';
import { simulate, type PlayBatches } from '../../../../shared/authoring/simulation/simulate';
import type { Scenario } from '../../../../shared/model/scenario/scenario';
import { playInWorkers, type GamesRunning } from '../../../workshop/battle-workers';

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
  readonly running?: GamesRunning;
  readonly latest?: BalanceTrial;
  readonly earlier?: BalanceTrial;
  readonly fault?: string;
}

/** Trials are kept outside the page, so that games go on being played while another tab of the editor is open. */
export const useTrials = create<Trials>(() => ({ games: 200, seed: '1' }));

/** `openedAt` is the draft's, so that a run is compared only with one of the same draft. */
export function runTrial(scenario: Scenario, openedAt: number | undefined): Promise<void> {
  const { games, seed } = useTrials.getState();
  async function work(play: PlayBatches): Promise<void> {
    const balance = await simulate({ scenario, seed, games }, play);
    useTrials.setState(({ latest }) => ({
      latest: { number: (latest?.number ?? 0) + 1, scenario, openedAt, balance },
      earlier: latest?.openedAt === openedAt ? latest : undefined,
    }));
  }
  return playInWorkers(games, work, useTrials.setState);
}
