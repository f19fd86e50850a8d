import type { Game } from '../../model/game/game';
import { checkStillInGame, fromNowOn } from './from-now-on';
import { Rerun } from './rerun';
import { correctionIn, correctionsAfter, withRightCards, type Correction, type GamePast } from './timeline';

/**
 * Plays the history again with the right cards in their turn. A correction from now on stays where it was made, and is
 * worked out afresh, unless it mended one of the same cards: then it becomes part of the rewritten card.
 *
 * It gives nothing if the cards are impossible in the past that such a correction has left standing.
 */
export function rewrite(timeline: GamePast, added: Correction): Rerun | undefined {
  const isRewritten = (turn: number, name: string) =>
    turn === added.turn && added.cards.some(({ vessel }) => vessel === name);
  const absorbed = correctionsAfter(timeline, added.turn).flatMap(({ turn, cards }) =>
    cards.filter(({ vessel }) => isRewritten(turn, vessel)),
  );
  const rerun = new Rerun(timeline.opening(added.turn));
  const before = timeline.commands.filter(({ turn }) => turn < added.turn);
  const openings = new Map<number, Game>([[added.turn, rerun.opened]]);
  const soFar = (): GamePast => ({
    commands: [...before, ...rerun.past()],
    opening: (turn) => openings.get(turn) ?? timeline.opening(turn),
  });

  for (const { turn, command } of timeline.commands.slice(before.length)) {
    if (turn === added.turn && command.type === 'resolve') {
      const { length } = rerun.dropped;
      rerun.correct([...absorbed, ...added.cards]);
      if (rerun.dropped.length > length) return undefined;
    }
    const earlier = turn > added.turn && correctionIn(command);
    if (earlier && command.type === 'overrule') {
      const cards = earlier.cards.filter(({ vessel }) => !isRewritten(earlier.turn, vessel));
      if (cards.length > 0) correctAgain(rerun, soFar(), { turn: earlier.turn, cards }, command.reason);
      continue;
    }
    rerun.again(command);
    if (command.type === 'resolve' && !openings.has(rerun.game.turn)) openings.set(rerun.game.turn, rerun.game);
  }
  return rerun;
}

function correctAgain(rerun: Rerun, timeline: GamePast, correction: Correction, reason: string): void {
  const right = withRightCards(timeline, correction);
  const possible = checkStillInGame(rerun.game, right.game, correction);
  if (!possible.ok) rerun.drop(`Part of the correction "${reason}"`, possible.refusal.message);
  rerun.again(fromNowOn(rerun.game, right, correction, reason));
}
