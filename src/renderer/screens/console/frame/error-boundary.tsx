import { Component, Suspense, type ReactNode } from 'react';

interface GuardProps {
  title: string;
  children: ReactNode;
}

/** A tool that is slow to load, or that fails, must never take card entry down with it. */
export class ErrorBoundary extends Component<GuardProps, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError = () => ({ failed: true });

  override componentDidCatch(error: unknown) {
    reportError(error);
  }

  override render() {
    if (!this.state.failed) return <Suspense>{this.props.children}</Suspense>;
    return (
      <p className="row tool-failure" role="alert">
        <span className="danger">{this.props.title} has stopped. The game is safe.</span>
        <button onClick={() => this.setState({ failed: false })}>Try again</button>
      </p>
    );
  }
}
