import { useEffect, useEffectEvent } from 'react';
import { truthOf } from '../../../../shared/control/room/outcome-text';
import type { Game } from '../../../../shared/model/game/game';
import type { Outcome } from '../../../../shared/model/game/history';
import { uniqueKey } from '../../../api/api';
import { control, useHistory } from '../../../control/live';
import { toast } from '../../../ui/toast';
import { useDraft } from '../common/draft';
import { Paragraphs } from '../common/paragraphs';
import { sendRoom } from '../common/room';
import { CardsToCheck, NewsToTell } from './news-to-tell';

interface Answered {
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

/** A blast's full account would push the news and the next shout off the screen, so a long one is folded. */
const MOST_LINES_OPEN = 4;

interface OutcomeProps {
  game: Game;
  last: Answered;
  exchange: ReturnType<typeof useExchange>;
}

export function DeclarationOutcome({ game, last: { team, outcome }, exchange }: OutcomeProps) {
  const { step } = outcome;
  const outcomes = exchange.answers.map((answered) => answered.outcome);
  const told = outcomes.flatMap((each) => each.told);
  // A later answer's warning about a card takes the place of an earlier one's.
  const warnings = outcomes.flatMap((each, index) =>
    each.warnings.filter(
      ({ vessel }) =>
        !outcomes.slice(index + 1).some((later) => later.warnings.some((warning) => warning.vessel === vessel)),
    ),
  );
  const truth = truthOf(
    (exchange.over ? outcomes : [outcome]).flatMap((each) => each.events),
    game,
  );
  const latest = useHistory().steps[0]?.id === step.id;
  const askAgain = async () => {
    const undone = await control.undo(step.id);
    if (undone.ok) await sendRoom({ type: 'put-back', id: uniqueKey(), team });
    else toast(undone.refusal.message, 'warn');
  };
  return (
    <section className="desk-answer" aria-label="Outcome">
      <div className="row">
        <h3 className="grow">{step.summary}</h3>
        {latest && (
          <button className="quiet" onClick={() => void askAgain()}>
            Undo and ask again
          </button>
        )}
      </div>
      {exchange.over ? (
        <>
          <p className="eyebrow">Read to each team</p>
          <NewsToTell game={game} told={told} />
        </>
      ) : (
        <div className="row">
          <p className="grow muted">Each team&apos;s news comes in one piece when the queue is empty.</p>
          <button onClick={exchange.end}>Read it now</button>
        </div>
      )}
      <details key={truth.length} open={truth.length <= MOST_LINES_OPEN}>
        <summary className="eyebrow">For Control only</summary>
        <Paragraphs className="muted" lines={truth} />
      </details>
      <CardsToCheck warnings={warnings} />
    </section>
  );
}
