import { useState } from 'react';
import type { Refusal } from '../../../shared/base/core/result';
import { RefusalLine } from '../../ui/refusal-line';

interface JoinProps {
  /** The code that was last tried, and why it failed. */
  tried?: string;
  refusal?: Refusal;
  onJoin: (code: string) => void;
}

/** A link's code is nothing that anyone would mend by hand. */
const LONGEST_SLIP = 20;

export function Join({ tried = '', refusal, onJoin }: JoinProps) {
  const [code, setCode] = useState(tried.length > LONGEST_SLIP ? '' : tried);
  return (
    <main className="station station-join">
      <form className="stack" onSubmit={() => onJoin(code)}>
        <p className="eyebrow">
          Contact: <span className="station-brand">Red</span>
        </p>
        <h1>Join your team</h1>
        <label className="stack">
          <span className="muted">Type the code on your team&apos;s slip, or paste its link.</span>
          <input
            aria-label="Code"
            placeholder="XXXX-XXXX"
            required
            pattern=".*[A-Za-z0-9].*"
            maxLength={300}
            autoCapitalize="characters"
            autoComplete="off"
            autoCorrect="off"
            spellCheck={false}
            value={code}
            onChange={(event) => setCode(event.target.value)}
          />
        </label>
        <RefusalLine refusal={refusal} />
        <button className="primary">Join</button>
        <a href="/practice">No slip yet? Practise while you wait.</a>
      </form>
    </main>
  );
}
