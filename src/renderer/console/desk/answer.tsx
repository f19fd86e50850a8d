import type { Game } from '../../../shared/game/game';
import type { Outcome } from '../../../shared/game/history';
import { truthOf } from '../../../shared/room/outcome-text';
import { uniqueKey } from '../../link/api';
import { useHistory } from '../../link/live';
import { undo } from '../../link/send';
import { toast } from '../../ui/toast';
import { sendRoom } from '../room';
import { CardsToCheck } from './cards-to-check';
import { Told } from './told';

export interface Answered {
  readonly team: string;
  readonly outcome: Outcome;
}

export function Answer({ game, team, outcome }: Answered & { game: Game }) {
  const { step, events, told, warnings } = outcome;
  const latest = useHistory().steps[0]?.id === step.id;
  const askAgain = async () => {
    const undone = await undo(step.id);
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
      <Told game={game} told={told} />
      <p className="eyebrow">For Control only</p>
      {truthOf(events).map((line) => (
        <p key={line} className="muted">
          {line}
        </p>
      ))}
      <CardsToCheck warnings={warnings} />
    </section>
  );
}
