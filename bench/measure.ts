export interface Measure {
  readonly name: string;
  readonly value: number;
  readonly unit: string;
  /** The most that it may be. */
  readonly limit?: number;
  /** The least that it may be. */
  readonly least?: number;
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

/** Milliseconds by the clock. */
export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The median of several runs, one after another. */
export async function medianTime(runs: number, work: () => unknown): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < runs; run++) times.push(await timed(work));
  return median(times);
}

/** The median of each contender's own timings. They take turns, so that a busy moment falls on all alike. */
export async function inTurns(rounds: number, contenders: readonly (() => Promise<number>)[]): Promise<number[]> {
  const runs = contenders.map((run) => ({ run, times: [] as number[] }));
  for (let round = 0; round < rounds; round++) for (const { run, times } of runs) times.push(await run());
  return runs.map(({ times }) => median(times));
}
