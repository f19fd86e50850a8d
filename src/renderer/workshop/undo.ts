import { create } from 'zustand';

const MOST_STEPS = 200;
/** Keys typed into one box less than this far apart are one step. */
const RUN_MS = 1500;

interface Steps<T> {
  readonly past: readonly T[];
  readonly future: readonly T[];
}

export interface Undoable<T> {
  /** Changes with the same `run`, such as the moves of one drag, are one step. So is typing in one box. */
  readonly change: (next: T, run?: string) => void;
  readonly undo: () => void;
  readonly redo: () => void;
  readonly useSteps: () => Steps<T>;
}

/** The steps last as long as the page is open, and the value itself is kept elsewhere. */
export function undoable<T>(read: () => T, write: (value: T) => void): Undoable<T> {
  const useSteps = create<Steps<T>>(() => ({ past: [], future: [] }));
  let last: { run: unknown; at: number } | undefined;

  function change(next: T, given?: string): void {
    const box = document.activeElement?.matches('textarea, input:not([type=checkbox])') && document.activeElement;
    const run = given ?? box;
    const continues = run && last?.run === run && (given !== undefined || performance.now() - last.at < RUN_MS);
    last = { run, at: performance.now() };
    if (!continues) useSteps.setState(({ past }) => ({ past: [...past, read()].slice(-MOST_STEPS), future: [] }));
    write(next);
  }

  const travel = (from: keyof Steps<T>, to: keyof Steps<T>) => () => {
    const steps = useSteps.getState();
    if (steps[from].length === 0) return;
    last = undefined;
    useSteps.setState({ [from]: steps[from].slice(0, -1), [to]: [...steps[to], read()] });
    write(steps[from].at(-1) as T);
  };

  return { change, undo: travel('past', 'future'), redo: travel('future', 'past'), useSteps };
}
