import { truthOf } from '../../../../shared/control/room/outcome-text';
import type { Game } from '../../../../shared/model/game/game';
import type { Outcome } from '../../../../shared/model/game/history';
import { uniqueKey } from '../../../api/api';
import { control, useHistory } from '../../../control/live';
import { toast } from '../../../ui/toast';
import { sendRoom } from '../common/room';
import { CardsToCheck } from './cards-to-check';
import { NewsToTell } from './news-to-tell';

export interface Answered {
  readonly team: string;
  readonly outcome: Outcome;
}

export function DeclarationOutcome({ game, team, outcome }: Answered & { game: Game }) {
  const { step, events, told, warnings } = outcome;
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
      <p className="eyebrow">Read to each team</p>
      <NewsToTell game={game} told={told} />
      <p className="eyebrow">For Control only</p>
      {truthOf(events, game).map((line) => (
        <p key={line} className="muted">
          {line}
        </p>
      ))}
      <CardsToCheck warnings={warnings} />
    </section>
  );
}
