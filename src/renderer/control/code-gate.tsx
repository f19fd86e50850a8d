import { useState, type SubmitEvent, type ReactNode } from 'react';
import { presentCode } from '../api/access';
import { useAttempt } from '../api/use-attempt';
import { RefusalLine } from '../ui/refusal-line';
import { live, reconnect } from './live';

function CodeForm() {
  const [code, setCode] = useState('');
  const [refusal, attempt] = useAttempt();

  function submit(event: SubmitEvent) {
    event.preventDefault();
    attempt(() => presentCode(code.trim()), reconnect);
  }

  return (
    <main style={{ maxWidth: '26rem', margin: '15vh auto', padding: '0 1rem' }}>
      <form className="card stack" onSubmit={submit}>
        <h1>Control only</h1>
        <p className="muted">
          Type a referee&apos;s code. On the machine that runs the game, open the whole address that it printed.
        </p>
        <label className="stack">
          Control code
          <input autoFocus autoComplete="off" value={code} onChange={(event) => setCode(event.target.value)} />
        </label>
        <RefusalLine refusal={refusal} />
        <button className="primary">Open the console</button>
        <a href="/station">Playing? Go to your team&apos;s station.</a>
      </form>
    </main>
  );
}

/** Stands in for a screen that has asked for Control's state and been turned away. */
export function CodeGate({ children }: { readonly children: ReactNode }) {
  return live(({ connection }) => connection === 'locked') ? <CodeForm /> : children;
}
