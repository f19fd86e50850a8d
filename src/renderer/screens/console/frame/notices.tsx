import { useStore } from 'zustand';
import { distinct } from '../../../../shared/base/core/lists';
import { counted } from '../../../../shared/base/text/words';
import { control, useConnection, useHostState } from '../../../control/live';
import { focusEntry, useEntry } from '../entry/entry-store';
import { unsentLines, type UnsentOrders } from '../../../control/unsent-orders';
import { useUnsentOrders, useStrayOrders } from '../outbox/outbox';

function Refused({ item }: { item: UnsentOrders }) {
  const text = unsentLines(item).join('\n');
  function edit() {
    useEntry.setState(({ line }) => ({ line: [line, text].filter(Boolean).join('\n'), lineTurn: item.turn }));
    focusEntry({ form: 'line' });
    control.discard(item.key);
  }
  return (
    <div className="notice" data-tone="danger" role="alert">
      <div className="grow">
        <strong>Not saved.</strong> {item.refusal?.message}
        <p className="clip">{text}</p>
      </div>
      <button onClick={edit}>Edit</button>
      <button onClick={() => control.discard(item.key)}>Discard</button>
    </div>
  );
}

function Strays() {
  const strays = useStrayOrders();
  if (strays.length === 0) return null;
  return (
    <div className="notice" data-tone="danger" role="alert">
      <div className="grow">
        <strong>Not sent.</strong> {counted(strays.length, 'entry', 'entries')} typed in another window may be missing
        from the game.
        {strays.map((item) => (
          <p key={item.key}>
            <span className="muted">Turn {item.turn}</span> {unsentLines(item).join('; ')}
          </p>
        ))}
      </div>
      <button onClick={() => control.enqueue(strays)}>Send</button>
      <button onClick={() => strays.forEach(({ key }) => control.discard(key))}>Discard</button>
    </div>
  );
}

function NewsToTell() {
  const toTell = useStore(control.newsToTell);
  if (toTell.length === 0) return null;
  return (
    <div className="notice" role="status">
      <div className="grow">
        {distinct(toTell.map(({ team }) => team)).map((name) => (
          <p key={name}>
            <strong>Tell {name}:</strong>{' '}
            {toTell.flatMap(({ team, news }) => (team === name ? news.text : [])).join(' ')}
          </p>
        ))}
      </div>
      <button onClick={() => control.clearNewsToTell()}>Told</button>
    </div>
  );
}

/** Notices stand under the spreadsheet, so that their coming and going moves nothing that is being typed in. */
export function Notices() {
  const lost = useConnection() === 'lost';
  const unsent = useUnsentOrders();
  const waiting = unsent.filter(({ refusal }) => !refusal).length;
  const warnings = useHostState()?.warnings ?? [];
  return (
    <div className="notices">
      {lost && (
        <p className="notice" data-tone="danger" role="alert">
          <strong>No connection to the game.</strong> Go on typing: cards are kept here, and sent when it is back.
          {waiting > 0 && <strong>{counted(waiting, 'entry', 'entries')} waiting.</strong>}
        </p>
      )}
      {unsent.map((item) => item.refusal && <Refused key={item.key} item={item} />)}
      <Strays />
      <NewsToTell />
      {warnings.map((warning) => (
        <p key={warning} className="notice" role="status">
          <strong>Warning.</strong> {warning}
        </p>
      ))}
    </div>
  );
}
