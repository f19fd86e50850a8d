import { Suspense, type ReactNode } from 'react';
import { CatchErrors } from '../../../ui/catch-errors';

/** A tool that is slow to load, or that fails, must never take card entry down with it. */
export function ErrorBoundary({ title, children }: { title: string; children: ReactNode }) {
  const fallback = (retry: () => void) => (
    <p className="row tool-failure" role="alert">
      <span className="danger">{title} has stopped. The game is safe.</span>
      <button onClick={retry}>Try again</button>
    </p>
  );
  return (
    <CatchErrors fallback={fallback} onError={(error) => reportError(error)}>
      <Suspense>{children}</Suspense>
    </CatchErrors>
  );
}
