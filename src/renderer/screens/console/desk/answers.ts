import { useEffect, useEffectEvent } from 'react';
import type { Game } from '../../../../shared/model/game/game';
import type { Outcome } from '../../../../shared/model/game/history';
import { useHistory } from '../../../control/live';
import { useDraft } from '../common/draft';

export interface Answered {
  readonly team: string;
  readonly outcome: Outcome;
}

interface Exchange {
  readonly answers: readonly Answered[];
  /** The queue has run out, or Control has asked for the news early. The next answer begins another exchange. */
  readonly over: boolean;
}

/** What the desk has answered since the queue was last empty. Each team is told of it all at once. */
export function useExchange(game: Game, waiting: number) {
  const [exchange, save] = useDraft<Exchange>('answers at the desk');
  const { steps } = useHistory();
  const answers = (exchange?.answers ?? []).filter(
    ({ outcome: { step, turn } }) => turn === game.turn && steps.some(({ id, at }) => id === step.id && at === step.at),
  );
  const end = () => exchange && save({ ...exchange, over: true });
  const isDue = waiting === 0 && exchange?.over === false;
  const endWhenDue = useEffectEvent(end);
  useEffect(() => void (isDue && endWhenDue()), [isDue]);
  const add = (answered: Answered) => save({ answers: [...(exchange?.over ? [] : answers), answered], over: false });
  return { answers, over: exchange?.over === true || waiting === 0, add, end };
}
