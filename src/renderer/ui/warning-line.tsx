import type { ReactNode } from 'react';

export const WarningLine = ({ children }: { children: ReactNode }) => (
  <p className="warning">
    <strong>Warning.</strong> {children}
  </p>
);
