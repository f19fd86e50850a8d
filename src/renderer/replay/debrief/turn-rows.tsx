import type { MouseEvent, ReactNode } from 'react';
import type { Actor } from '../../../shared/team/replay/story';
import { shownColour } from '../../scene/drawing/colours';
import { roundStep } from '../../scene/drawing/round-step';

export interface TurnRow {
  readonly actor: Actor;
  readonly summary: string;
  readonly figure: string;
  /** The shapes are drawn in a box that is one unit high, and one unit wide for each turn. */
  readonly shapes: ReactNode;
}

interface TurnRowsProps {
  readonly rows: readonly TurnRow[];
  readonly turns: number;
  readonly figureTitle: string;
  readonly onSeek: (turn: number) => void;
}

const BAR = 0.84;

export const barsPath = (heights: readonly number[]): string =>
  heights.map((height, index) => (height > 0 ? `M${index + (1 - BAR) / 2} 1v${-height}h${BAR}V1z` : '')).join('');

export function TurnRows({ rows, turns, figureTitle, onSeek }: TurnRowsProps) {
  const every = Math.max(1, roundStep(turns / 10));
  const seek = ({ clientX, currentTarget }: MouseEvent): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    onSeek(1 + Math.floor(((clientX - left) / width) * turns));
  };
  const ticks = Array.from({ length: Math.floor(turns / every) }, (_, index) => (index + 1) * every);
  return (
    <div className="debrief-rows">
      <span className="muted">Turn</span>
      <svg className="debrief-axis" aria-hidden>
        {ticks.map((turn) => (
          <text key={turn} x={`${((turn - 0.5) / turns) * 100}%`} y="75%">
            {turn}
          </text>
        ))}
      </svg>
      <span className="muted num">{figureTitle}</span>
      {rows.map(({ actor, summary, figure, shapes }) => (
        <div key={actor.name} className="debrief-row" style={{ color: shownColour(actor.colour) }}>
          <span className="clip">{actor.name}</span>
          <svg viewBox={`0 0 ${turns} 1`} preserveAspectRatio="none" role="img" aria-label={summary} onClick={seek}>
            <rect className="debrief-now" width={1} height={1} />
            {shapes}
          </svg>
          <span className="num">{figure}</span>
        </div>
      ))}
    </div>
  );
}
