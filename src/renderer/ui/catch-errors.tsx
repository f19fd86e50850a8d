import { Component, type ReactNode } from 'react';

interface CatchErrorsProps {
  fallback?: (retry: () => void) => ReactNode;
  onError?: (error: unknown) => void;
  children: ReactNode;
}

export class CatchErrors extends Component<CatchErrorsProps, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError = () => ({ failed: true });

  override componentDidCatch(error: unknown) {
    this.props.onError?.(error);
  }

  override render() {
    return this.state.failed ? this.props.fallback?.(() => this.setState({ failed: false })) : this.props.children;
  }
}
