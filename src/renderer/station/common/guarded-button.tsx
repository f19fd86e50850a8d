import { useEffect, useState } from 'react';

const GUARD_FALLS_MS = 6000;

interface GuardedProps {
  label: string;
  /** It stands on the guard, where it is read before the press. */
  caution?: string;
  disabled: boolean;
  onPress: () => void;
}

/** It takes two presses in two places, so that neither a pocket nor a double tap can fire. The guard falls back by itself. */
export function GuardedButton({ label, caution, disabled, onPress }: GuardedProps) {
  const [lifted, setLifted] = useState(false);
  useEffect(() => {
    if (!lifted) return;
    const falls = setTimeout(() => setLifted(false), GUARD_FALLS_MS);
    return () => clearTimeout(falls);
  }, [lifted]);
  const press = () => {
    setLifted(false);
    onPress();
  };
  return (
    <div className="station-guarded">
      <button aria-pressed={lifted} disabled={disabled} onClick={() => setLifted(!lifted)}>
        Lift guard{caution && <small className="danger">{caution}</small>}
      </button>
      <button className="station-trigger" disabled={disabled || !lifted} onClick={press}>
        {label}
      </button>
    </div>
  );
}
