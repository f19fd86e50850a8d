import type { Command } from '../../model/game/command';
import type { Game } from '../../model/game/game';
import type { PastCommand } from '../../model/game/history';
import type { OverruleOf } from '../../model/game/overrule';
import { Rerun } from './rerun';

/** A game's commands from its start, and the game as each turn opened. */
export interface GamePast {
  readonly commands: readonly PastCommand[];
  opening(turn: number): Game;
}

/** The right cards for a past turn. */
export type Correction = Pick<OverruleOf<'correct'>, 'turn' | 'cards'>;

export const correctionIn = (command: Command): OverruleOf<'correct'> | undefined =>
  command.type === 'overrule' && command.change.type === 'correct' ? command.change : undefined;

/** The corrections from now on that were made after a turn's Resolve, the earliest first. */
export const correctionsAfter = ({ commands }: GamePast, turn: number): Correction[] =>
  commands.flatMap((past) => (past.turn > turn && correctionIn(past.command)) || []);

/** A correction made after a turn may mend a still earlier one, so playing that turn rightly must start there. */
function firstTurnToPlay({ commands }: GamePast, turn: number): number {
  return commands.reduceRight(
    (first, past) => (past.turn > first ? Math.min(first, correctionIn(past.command)?.turn ?? first) : first),
    turn,
  );
}

/**
 * Plays the game again as if `added` and every correction from now on that bears on it had been typed in time. It goes
 * on to the present, or stops just before the Resolve of turn `until`.
 */
export function withRightCards(timeline: GamePast, added: Correction, until = Infinity): Rerun {
  const first = firstTurnToPlay(timeline, added.turn);
  const corrections = [...correctionsAfter(timeline, first), added];
  const rerun = new Rerun(timeline.opening(first));
  for (const { turn, command } of timeline.commands) {
    if (turn < first || (turn > first && correctionIn(command))) continue;
    if (command.type === 'resolve') {
      for (const correction of corrections) if (correction.turn === turn) rerun.correct(correction.cards);
      if (turn === until) break;
    }
    rerun.again(command);
  }
  return rerun;
}

/** The game just before a turn's Resolve, with its cards as they have since been corrected in either way. */
export const gameAsCorrected = (timeline: GamePast, turn: number): Game =>
  withRightCards(timeline, { turn, cards: [] }, turn).game;
