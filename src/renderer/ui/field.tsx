import type { ReactNode } from 'react';
import type { Refusal } from '../../shared/base/core/result';
import { RefusalLine } from './refusal-line';

interface FieldProps {
  label: string;
  hint?: ReactNode;
  refusal?: Refusal | string;
  className?: string;
  children: ReactNode;
}

export function Field({ label, hint, refusal, className = '', children }: FieldProps) {
  return (
    <div className={`field ${className}`}>
      <label>
        <span className="field-label">{label}</span>
        {children}
      </label>
      {hint && <span className="field-hint">{hint}</span>}
      <RefusalLine refusal={refusal} />
    </div>
  );
}
