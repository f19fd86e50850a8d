import { refusalText } from '../../../shared/base/core/result';
import { clockText, isRunning } from '../../../shared/model/room/clock';
import { isHurried, useTimeLeft } from '../../api/server-time';
import { useStorageFailed } from '../../ui/kept-store';
import { Menu } from '../../ui/menu';
import { TeamTag } from '../../ui/team-tag';
import { switchTheme } from '../../ui/theme';
import { actText } from './unsent-acts';
import { useStation } from './use-station';

function Clock() {
  const { room, skew } = useStation();
  const left = useTimeLeft(room.clock, skew);
  const running = isRunning(room.clock);
  const tone = isHurried(room.clock, left) ? 'danger' : '';
  return (
    <span role="timer" className={`station-clock num ${running ? tone : 'muted'}`}>
      {clockText(left)}
      {!running && <span className="sr-only"> stopped</span>}
    </span>
  );
}

/** Whatever an officer must see on any page. */
function Notices() {
  const { link, room, view, standing, trouble, outbox } = useStation();
  const unkept = useStorageFailed();
  const refused = outbox.flatMap(({ key, act, refusal }) => (refusal ? { key, act, refusal } : []));
  return (
    <div className="station-notices" role="status">
      {trouble && (
        <p data-tone="warn">
          <strong>{trouble.cause === 'offline' ? 'No connection to Control.' : trouble.message}</strong> Trying again.
          What you type is kept{unkept && ' while this page is open'}.
        </p>
      )}
      {view.ending && <p>The game is over.{view.ending.winner && ` ${view.ending.winner} has won.`}</p>}
      {standing.queried && <p data-tone="warn">Control has a question about your cards.</p>}
      {room.announcements.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
      {refused.map(({ key, act, refusal }) => (
        <p key={key} data-tone="danger" className="row">
          <span className="grow">
            <strong>Refused.</strong> {refusalText(refusal)} <span className="station-held">{actText(act)}</span>
          </span>
          <button onClick={() => link.dismiss(key)}>OK</button>
        </p>
      ))}
    </div>
  );
}

export function StationHeader({ onLeave }: { onLeave: () => void }) {
  const { view, room } = useStation();
  const items = [
    { label: 'Light or dark', run: switchTheme },
    { label: 'Leave this station', run: onLeave },
  ];
  return (
    <header>
      <div className="station-title row" style={{ borderTopColor: view.colour }}>
        <h1 className="grow">
          <TeamTag team={{ name: view.team, colour: view.colour }} />
        </h1>
        <strong className="num">Turn {view.turn}</strong>
        {room.clock.seconds > 0 && <Clock />}
        <Menu label="More" items={items} />
      </div>
      <Notices />
    </header>
  );
}
