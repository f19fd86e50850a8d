import type { ReactNode } from 'react';

/** The word goes with the colour, which is never the only signal. */
export const WarningLine = ({ children }: { children: ReactNode }) => (
  <p className="warning">
    <strong>Warning.</strong> {children}
  </p>
);
