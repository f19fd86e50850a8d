import type { ReactNode } from 'react';
import type { SettingValue } from '../../../shared/model/rules/settings';

interface SettingLineProps {
  label: string;
  meaning: string;
  /** This is the House default, which a part of the organiser's own does not have. */
  usual?: SettingValue;
  changed: boolean;
  reset: () => void;
  children: ReactNode;
}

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
