import type { ReactNode } from 'react';
import type { StoreApi } from 'zustand';
import { saveFile } from '../api/api';
import { CatchErrors } from '../ui/catch-errors';

/** Saved work that crashes a screen would do so on every reload, so this offers a way out that loses nothing. */
export function CrashRecovery<State>({ store, children }: { store: StoreApi<State>; children: ReactNode }) {
  function startAfresh(retry: () => void): void {
    saveFile(JSON.stringify(store.getState(), undefined, 2), 'kept-work.json');
    store.setState(store.getInitialState(), true);
    retry();
  }
  const fallback = (retry: () => void) => (
    <main className="stack empty">
      <h1>This page has stopped</h1>
      <p>Your work is still kept. If a reload stops in the same way, the fault is in what was kept.</p>
      <p>
        <button onClick={() => location.reload()}>Reload</button>{' '}
        <button onClick={() => startAfresh(retry)}>Save it to a file, and start afresh</button>
      </p>
    </main>
  );
  return <CatchErrors fallback={fallback}>{children}</CatchErrors>;
}
