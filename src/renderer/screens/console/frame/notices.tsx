import { distinct } from '../../../../shared/base/core/lists';
import { counted } from '../../../../shared/base/text/words';
import { useConnection, useHall } from '../../../control/live';
import { summonEntry, useEntry } from '../entry/entry-store';
import { unsentLines, type UnsentOrders } from '../../../control/unsent-orders';
import { discard, enqueue, useLetters, useStrayLetters } from '../outbox/outbox';
import { forgetUntold, useUntold } from '../outbox/untold';

function Refused({ letter }: { letter: UnsentOrders }) {
  const text = unsentLines(letter).join('\n');
  function edit() {
    useEntry.setState(({ line }) => ({ line: [line, text].filter(Boolean).join('\n'), lineTurn: letter.turn }));
    summonEntry({ form: 'line' });
    discard(letter.key);
  }
  return (
    <div className="notice" data-tone="danger" role="alert">
      <div className="grow">
        <strong>Not saved.</strong> {letter.refusal?.message}
        <p className="clip">{text}</p>
      </div>
      <button onClick={edit}>Edit</button>
      <button onClick={() => discard(letter.key)}>Discard</button>
    </div>
  );
}

function Strays() {
  const strays = useStrayLetters();
  if (strays.length === 0) return null;
  return (
    <div className="notice" data-tone="danger" role="alert">
      <div className="grow">
        <strong>Not sent.</strong> {counted(strays.length, 'entry', 'entries')} typed in another window may be missing
        from the game.
        {strays.map((letter) => (
          <p key={letter.key}>
            <span className="muted">Turn {letter.turn}</span> {unsentLines(letter).join('; ')}
          </p>
        ))}
      </div>
      <button onClick={() => enqueue(strays)}>Send</button>
      <button onClick={() => strays.forEach(({ key }) => discard(key))}>Discard</button>
    </div>
  );
}

function Untold() {
  const untold = useUntold();
  if (untold.length === 0) return null;
  return (
    <div className="notice" role="status">
      <div className="grow">
        {distinct(untold.map(({ team }) => team)).map((name) => (
          <p key={name}>
            <strong>Tell {name}:</strong>{' '}
            {untold.flatMap(({ team, news }) => (team === name ? news.text : [])).join(' ')}
          </p>
        ))}
      </div>
      <button onClick={forgetUntold}>Told</button>
    </div>
  );
}

/** Under the spreadsheet, so that their coming and going moves nothing that is being typed in. */
export function Notices() {
  const lost = useConnection() === 'lost';
  const letters = useLetters();
  const waiting = letters.filter(({ refusal }) => !refusal).length;
  const warnings = useHall()?.warnings ?? [];
  return (
    <div className="notices">
      {lost && (
        <p className="notice" data-tone="danger" role="alert">
          <strong>No connection to the game.</strong> Go on typing: cards are kept here, and sent when it is back.
          {waiting > 0 && <strong>{counted(waiting, 'entry', 'entries')} waiting.</strong>}
        </p>
      )}
      {letters.map((letter) => letter.refusal && <Refused key={letter.key} letter={letter} />)}
      <Strays />
      <Untold />
      {warnings.map((warning) => (
        <p key={warning} className="notice" role="status">
          <strong>Warning.</strong> {warning}
        </p>
      ))}
    </div>
  );
}
