import type { ReactNode } from 'react';

const TONES = { Legal: 'good', Sound: 'good', Unwise: 'warn', Tune: 'warn', Illegal: 'danger' };

export const Finding = ({ is, children }: { is: keyof typeof TONES; children: ReactNode }) => (
  <li>
    <span className={`badge ${TONES[is]}`}>{is}</span> {children}
  </li>
);
