import { listed } from '../../shared/base/text/words';
import { isDesigning, MISSES_FOR_CAPTAIN, UNSEALED } from '../../shared/model/room/public-room';
import { Answer } from './common/answer';
import { useChoice, useStation } from './common/use-station';

function Missed() {
  const { view, link, standing } = useStation();
  const [readIn, markRead] = useChoice<number>('missed deadline read');
  const { missed = 0, handedIn } = standing;
  if (missed === 0 || handedIn) return null;
  if (missed >= MISSES_FOR_CAPTAIN) {
    return (
      <Answer tone="warn" buttons={{ 'Take command': () => link.send({ type: 'take-command' }) }}>
        You missed two deadlines, so a captain stands in for you, and turns may close early.
      </Answer>
    );
  }
  if (readIn === view.turn) return null;
  return (
    <Answer tone="warn" buttons={{ OK: () => markRead(view.turn) }}>
      You missed the last deadline, and kept your standing orders. Miss this one too, and a captain stands in.
    </Answer>
  );
}

function DrawOffers() {
  const { view, room, link, standing } = useStation();
  const [declined, decline] = useChoice<string>('draw declined');
  const offers = `${view.turn} ${room.drawOffers.join()}`;
  const offer = (on: boolean) => () => link.send({ type: 'offer-draw', on });
  if (room.drawOffers.length === 0 || standing.resigned) return null;
  if (room.drawOffers.includes(view.team)) {
    return (
      <Answer buttons={{ 'Take it back': offer(false) }}>
        You have offered a draw. It needs every team that is still fighting, and lapses with this turn.
      </Answer>
    );
  }
  if (declined === offers) return null;
  return (
    <Answer buttons={{ Agree: offer(true), 'Play on': () => decline(offers) }}>
      {listed(room.drawOffers)} {room.drawOffers.length > 1 ? 'offer' : 'offers'} a draw.
    </Answer>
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
              {!isDesigning(room) && 'You can plan and hand in, but not shoot.'}
            </p>
          )}
          <Missed />
          <DrawOffers />
        </>
      )}
    </>
  );
}
