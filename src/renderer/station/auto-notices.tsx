import { MISSES_FOR_CAPTAIN, UNSEALED } from '../../shared/model/room/public-room';
import { useChoice, useStation } from './common/use-station';

function Missed() {
  const { view, link, standing } = useStation();
  const [readIn, markRead] = useChoice<number>('missed deadline read');
  const { missed = 0, handedIn } = standing;
  const hasCaptain = missed >= MISSES_FOR_CAPTAIN;
  if (missed === 0 || handedIn || (!hasCaptain && readIn === view.turn)) return null;
  return (
    <div data-tone="warn" className="station-answer">
      <p>
        {hasCaptain
          ? 'You missed two deadlines, so a captain stands in for you, and the game does not wait.'
          : 'You missed the last deadline, and kept your standing orders. Miss this one too, and a captain stands in.'}
      </p>
      {hasCaptain ? (
        <button onClick={() => link.send({ type: 'take-command' })}>Take command</button>
      ) : (
        <button onClick={() => markRead(view.turn)}>OK</button>
      )}
    </div>
  );
}

/** What a team has to know of a game with no referee. */
export function AutoNotices() {
  const { room, view } = useStation();
  return (
    <>
      {room.seal === 'broken' && <p data-tone="warn">{UNSEALED}</p>}
      {!view.ending && (
        <>
          {room.auto?.paused && (
            <p>
              <strong>{view.turn === 1 ? 'Waiting for the host to start.' : 'The host has paused the game.'}</strong>{' '}
              You can plan and hand in, but not shoot.
            </p>
          )}
          <Missed />
        </>
      )}
    </>
  );
}
