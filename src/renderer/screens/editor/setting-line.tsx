import type { ReactNode } from 'react';
import type { SettingValue } from '../../../shared/model/rules/settings';

interface SettingLineProps {
  label: string;
  meaning: string;
  /** The House default. A part of the organiser's own has none. */
  usual?: SettingValue;
  changed: boolean;
  reset: () => void;
  children: ReactNode;
}

/** A House figure, with its meaning on one side and its default on the other. */
export function SettingLine({ label, meaning, usual, changed, reset, children }: SettingLineProps) {
  const text = typeof usual === 'boolean' ? (usual ? 'on' : 'off') : usual;
  return (
    <div className="setting">
      <div>
        <b>{label}</b>
        <p className="muted">{meaning}</p>
      </div>
      <div className="row">{children}</div>
      {usual !== undefined &&
        (changed ? (
          <button onClick={reset}>
            <span className="sr-only">{label}: </span>
            <span className="clip">Back to {text}</span>
          </button>
        ) : (
          <span className="muted">default {text}</span>
        ))}
    </div>
  );
}
