import type { ReactNode } from 'react';

const TONES = { Legal: 'good', Sound: 'good', Unwise: 'warn', Tune: 'warn', Illegal: 'danger' };

export const Finding = ({ is, children }: { is: keyof typeof TONES; children: ReactNode }) => (
  <li>
    <span className={`badge ${TONES[is]}`}>{is}</span> {children}
  </li>
);

export const AdviceFindings = ({ is, advice }: { is: keyof typeof TONES; advice: readonly { message: string }[] }) =>
  advice.map(({ message }, index) => (
    <Finding key={index} is={is}>
      {message}
    </Finding>
  ));
