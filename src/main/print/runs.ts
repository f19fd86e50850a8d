import { ok, type Result } from '../../shared/base/core/result';
import type { PrintProgress, PrintReport } from '../../shared/team/sheet/printing';
import { oneAtATime } from '../system/one-at-a-time';
import { RefusalError } from '../system/refusal-error';

const RUNS_KEPT = 100;

interface RunState {
  /** A print that waits behind another has none yet. */
  progress?: PrintProgress;
  answer?: Result<PrintReport>;
}

type Print = (onProgress: (progress: PrintProgress) => void) => Promise<PrintReport>;

/** The latest prints, by their senders' keys, so that a screen can follow one and still get its answer after a reload. */
export class PrintRuns {
  // Prints run one at a time, so that two referees who press the key together get one set of sheets.
  private readonly inTurn = oneAtATime();
  private readonly runs = new Map<string, { state: RunState; answer: Promise<PrintReport> }>();

  /** A key that has been seen before prints nothing, and gets that print's answer. */
  start(key: string | undefined, print: Print): Promise<PrintReport> {
    const earlier = key === undefined ? undefined : this.runs.get(key);
    if (earlier) return earlier.answer;
    const state: RunState = {};
    const answer = this.inTurn(() => print((progress) => (state.progress = progress)));
    answer.then(
      (report) => (state.answer = ok(report)),
      (error: unknown) => {
        if (error instanceof RefusalError) state.answer = { ok: false, refusal: error.refusal };
        else if (key !== undefined) this.runs.delete(key);
      },
    );
    if (key !== undefined) this.runs.set(key, { state, answer });
    for (const old of [...this.runs.keys()].slice(0, -RUNS_KEPT)) this.runs.delete(old);
    return answer;
  }

  stateOf(key: string): Readonly<RunState> | undefined {
    return this.runs.get(key)?.state;
  }
}
