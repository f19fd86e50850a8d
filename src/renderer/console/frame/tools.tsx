import { Component, Suspense, type ReactNode } from 'react';
import type { ConsoleTool } from '../tool';

const found = import.meta.glob<{ default: ConsoleTool | readonly ConsoleTool[] }>('../*/tool.tsx', { eager: true });

const TOOLS = Object.values(found)
  .flatMap((module) => module.default)
  .sort((a, b) => (a.order ?? 50) - (b.order ?? 50));

export type GameTool = Exclude<ConsoleTool, { place: 'start' }>;

export const toolsIn = (place: GameTool['place']): GameTool[] =>
  TOOLS.filter((tool): tool is GameTool => tool.place === place);

export const START_TOOLS = TOOLS.filter((tool) => tool.place === 'start');

interface GuardProps {
  title: string;
  children: ReactNode;
}

/** A tool that is slow to load, or that fails, must never take card entry down with it. */
export class Guard extends Component<GuardProps, { failed: boolean }> {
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
