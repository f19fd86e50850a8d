import { listed } from '../../../shared/base/text/words';
import { ordersFrom, takenBack } from '../../../shared/team/station/cards';
import { conflictsWithControl } from '../../../shared/team/station/conflicts';
import { useEntries, useOnItsWay, useStation } from './use-station';

export function HandIn() {
  const { view, link, bridge: workspace, standing, trouble } = useStation();
  const entries = useEntries();
  const onItsWay = useOnItsWay('hand-in');
  const orders = ordersFrom(view, entries);
  const clashes = conflictsWithControl(view, entries).length > 0;
  const missing = takenBack(view.vessels, workspace);
  const isIn = standing.handedIn && !standing.queried && entries.length + missing.length === 0;

  function status(): [tone: string, words: string] {
    if (onItsWay) return ['warn', trouble ? 'Goes in when the signal is back.' : 'Handing in…'];
    if (!orders.ok) return ['danger', `Mend ${orders.refusal.place} first.`];
    if (clashes) return ['danger', 'Answer the question above first.'];
    if (missing.length > 0) return ['danger', `Control no longer holds a card for ${listed(missing)}.`];
    if (isIn) return ['good', `Handed in for turn ${view.turn}.`];
    return ['warn', standing.handedIn && entries.length > 0 ? 'Changed since you handed in.' : 'Not handed in yet.'];
  }

  const [tone, words] = status();
  return (
    <div className="station-hand-in row">
      <p role="status" className={`grow ${tone}`}>
        {words}
      </p>
      <button
        className="primary"
        disabled={onItsWay || isIn || clashes || !orders.ok}
        onClick={() => link.send({ type: 'hand-in' })}
      >
        Hand in
      </button>
    </div>
  );
}
