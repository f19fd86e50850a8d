import { Component, type ReactNode } from 'react';
import type { StoreApi } from 'zustand';
import { saveFile } from '../api/api';

interface CrashRecoveryProps<State> {
  store: StoreApi<State>;
  children: ReactNode;
}

/** Saved work that crashes a screen would do so on every reload, so this offers a way out that loses nothing. */
export class CrashRecovery<State> extends Component<CrashRecoveryProps<State>, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError = () => ({ failed: true });

  private startAfresh = () => {
    const { store } = this.props;
    saveFile(JSON.stringify(store.getState(), undefined, 2), 'kept-work.json');
    store.setState(store.getInitialState(), true);
    this.setState({ failed: false });
  };

  override render() {
    if (!this.state.failed) return this.props.children;
    return (
      <main className="stack empty">
        <h1>This page has stopped</h1>
        <p>Your work is still kept. If a reload stops in the same way, the fault is in what was kept.</p>
        <p>
          <button onClick={() => location.reload()}>Reload</button>{' '}
          <button onClick={this.startAfresh}>Save it to a file, and start afresh</button>
        </p>
      </main>
    );
  }
}
