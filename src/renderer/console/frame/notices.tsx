import { counted, distinct } from '../../../shared/names';
import type { Order } from '../../../shared/orders/card';
import { cardText } from '../../../shared/orders/card-text';
import { useConnection, useHall } from '../../link/live';
import { summonEntry, useEntry } from '../entry/entry-store';
import { discard, forgetUntold, useLetters, useUntold, type Letter } from '../outbox';

function orderText(order: Order): string {
  if (order.type === 'detonate') return 'DETONATE!';
  if (order.type === 'fire') return `FIRE LASER! ${order.target} ${order.energy ?? ''}`.trim();
  const asked = [...(order.clear ? ['clear'] : []), ...(order.same ? ['same'] : [])];
  const blank = Object.keys(order.card).length === 0;
  return [...asked, ...(blank && asked.length > 0 ? [] : [cardText(order.card, order.vessel)])].join(', ');
}

function Refused({ letter }: { letter: Letter }) {
  const text = letter.orders.map((order) => `${order.vessel}: ${orderText(order)}`).join('\n');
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
      <Untold />
      {warnings.map((warning) => (
        <p key={warning} className="notice" role="status">
          <strong>Warning.</strong> {warning}
        </p>
      ))}
    </div>
  );
}
