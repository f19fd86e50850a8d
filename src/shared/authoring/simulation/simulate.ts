import type { Scenario } from '../../model/scenario/scenario';
import { balanceOf, gameSeed, battleResultOf, type Balance, type BattleResult } from './balance';
import { playBattle } from './battle';

export interface GameBatch {
  readonly scenario: Scenario;
  readonly seeds: readonly string[];
}

export type BattleWorker = (batch: GameBatch) => Promise<readonly BattleResult[]>;

const GAMES_IN_A_BATCH = 5;

export const playBatch = ({ scenario, seeds }: GameBatch): BattleResult[] =>
  seeds.map((seed) => battleResultOf(playBattle(scenario, seed), seed));

export interface Simulation {
  readonly scenario: Scenario;
  readonly seed: string;
  readonly games: number;
}

/** To cancel a simulation, stop its workers. */
export async function simulate(
  { scenario, seed, games }: Simulation,
  workers: readonly BattleWorker[],
  onProgress?: (played: number) => void,
): Promise<Balance> {
  const batches: (readonly BattleResult[])[] = [];
  let next = 0;
  let played = 0;
  async function work(worker: BattleWorker): Promise<void> {
    for (let batch = next++; batch * GAMES_IN_A_BATCH < games; batch = next++) {
      const first = batch * GAMES_IN_A_BATCH;
      const count = Math.min(GAMES_IN_A_BATCH, games - first);
      const seeds = Array.from({ length: count }, (_, index) => gameSeed(seed, first + index));
      batches[batch] = await worker({ scenario, seeds });
      played += count;
      onProgress?.(played);
    }
  }
  await Promise.all(workers.map(work));
  return balanceOf(scenario, seed, batches.flat());
}
