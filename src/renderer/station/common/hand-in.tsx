import { counted, listed } from '../../../shared/base/text/words';
import { isByPost } from '../../../shared/model/room/clock';
import { ordersFrom, takenBack, takesCard } from '../../../shared/team/station/cards';
import { conflictsWithControl } from '../../../shared/team/station/conflicts';
import { unsentEntries } from './unsent-acts';
import { useEntries, useOnItsWay, useShotsWait, useStation } from './use-station';

const BY_HAND = {
  unsent: ['warn', 'Not sent to Control yet.'],
  copied: ['good', 'Copied. Send them to Control.'],
  changed: ['warn', 'Changed since you copied them.'],
} as const;

const DUE = new Intl.DateTimeFormat(undefined, {
  weekday: 'short',
  day: 'numeric',
  month: 'short',
  hour: 'numeric',
  minute: '2-digit',
});

/** It takes back only the word that the team is ready. */
export function NotReady() {
  const { link } = useStation();
  return (
    <button
      className="station-not-ready"
      disabled={useOnItsWay('not-ready')}
      onClick={() => link.send({ type: 'not-ready' })}
    >
      Not ready
    </button>
  );
}

export function HandIn() {
  const { view, link, bridge: workspace, standing, trouble, room, skew, awaited, byHand, outbox } = useStation();
  const entries = useEntries();
  const isTyped = workspace.entries.length + unsentEntries(outbox, view.turn).length > 0;
  const shotsWait = useShotsWait();
  const onItsWay = useOnItsWay('hand-in');
  const orders = ordersFrom(view, entries);
  const clashes = conflictsWithControl(view, entries).length > 0;
  const missing = takenBack(view.vessels, workspace);
  const isIn = standing.handedIn && !standing.queried && !isTyped && missing.length === 0;

  const { endsAt } = room.clock;
  const due = endsAt !== undefined && isByPost(room.clock) ? `Hand in by ${DUE.format(endsAt - skew)}.` : '';

  function status(): readonly [tone: string, words: string] {
    if (onItsWay) return ['warn', trouble ? 'Goes in when the signal is back.' : 'Handing in…'];
    if (!orders.ok) return ['danger', `Mend ${orders.refusal.place}${byHand ? ' first' : ', or it is left out'}.`];
    if (byHand) return BY_HAND[byHand.status];
    if (clashes) return ['danger', 'Answer the question above first.'];
    if (missing.length > 0) return ['danger', `The card for ${listed(missing)} has been taken back.`];
    if (isIn) return ['good', awaited ? `Handed in. Waiting for ${awaited}.` : `Handed in for turn ${view.turn}.`];
    if (standing.handedIn && isTyped) return ['good', 'Changed since you handed in. The change flies too.'];
    return ['warn', due || 'Not handed in yet.'];
  }

  if (standing.resigned || !view.vessels.some(takesCard)) {
    const words = standing.resigned ? 'You have resigned.' : 'You have nothing to command in this turn.';
    return <p className="station-hand-in muted">{words}</p>;
  }
  const [tone, words] = status();
  return (
    <div className="station-hand-in row">
      <p role="status" className={`grow ${tone}`}>
        {shotsWait &&
          standing.waiting.length > 0 &&
          `${counted(standing.waiting.length, 'shot waits', 'shots wait')}. `}
        {words}
      </p>
      {standing.handedIn && !byHand && <NotReady />}
      <button
        className="primary"
        disabled={onItsWay || isIn || clashes || !orders.ok}
        onClick={() => (byHand ? byHand.copyOut() : link.send({ type: 'hand-in' }))}
      >
        {byHand ? 'Copy orders' : 'Hand in'}
      </button>
    </div>
  );
}
