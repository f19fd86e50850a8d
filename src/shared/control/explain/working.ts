import type { GameEvent } from '../../model/game/events';
import type { Game } from '../../model/game/game';

/** One line of a sum or a story: what it is, how it was found, and what it came to. */
export interface WorkingLine {
  readonly what: string;
  readonly how?: string;
  readonly value?: string | number;
  /** The line that the others lead to. */
  readonly total?: boolean;
}

export interface Working {
  readonly title: string;
  readonly lines: readonly WorkingLine[];
  /** The rule that applies, and anything that was cut. */
  readonly notes?: readonly string[];
}

/** All that is needed to explain one turn's figures. */
export interface ExplainContext {
  /** The figures to explain: the present game, or a past turn as it opened. */
  readonly game: Game;
  /** That turn as it opened, when its detection was rolled. */
  readonly opened: Game;
  /** The turn before, at the moment of its Resolve. */
  readonly before?: Game;
  /** From turn 1 up to `game`. */
  readonly events: readonly GameEvent[];
}

export const EXPLAIN_TOPICS = ['heading', 'vector', 'energy', 'mass', 'detection', 'damage', 'card'] as const;
export type ExplainTopic = (typeof EXPLAIN_TOPICS)[number];

/** To a hundredth, which is one place more than is ever printed. */
export const exact = (figure: number): string => String(Number(figure.toFixed(2)));
