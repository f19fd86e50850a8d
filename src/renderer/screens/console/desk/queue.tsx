import type { Shout } from '../../../../shared/control/room/room';
import type { Game } from '../../../../shared/model/game/game';
import { Key } from '../../../ui/key';
import { usePressGuard } from '../../../ui/press-guard';
import { TeamTag } from '../../../ui/team-tag';
import { sendRoom } from '../common/room';
import { recordShout, useShouters } from './shouts';

export function TeamKeys({ game }: { game: Game }) {
  return (
    <div className="desk-teams" role="group" aria-label="Who shouted">
      {useShouters(game).map(({ team, key }) => (
        <button key={team.name} title={team.name} onClick={(event) => void recordShout(team.name, event.shiftKey)}>
          <TeamTag team={team} />
          {key && <Key>{`Alt+${key}`}</Key>}
        </button>
      ))}
    </div>
  );
}

export function Shouter({ game, shout }: { game: Game; shout: Shout }) {
  const { team, tie, source = 'room' } = shout;
  return (
    <span className="row grow">
      <TeamTag team={game.teams.find(({ name }) => name === team) ?? { name: team, colour: 'transparent' }} />
      {tie && <span className="badge">tie: rolled {tie.roll}</span>}
      {source !== 'room' && <span className="badge">{source}</span>}
    </span>
  );
}

/** The shouts behind those that are being asked, which are the first `from`. */
export function WaitingShouts({ game, queue, from }: { game: Game; queue: readonly Shout[]; from: number }) {
  const guard = usePressGuard(queue.map(({ id }) => id).join());
  if (queue.length <= from) return null;
  return (
    <ol className="desk-queue" aria-label="Waiting" {...guard}>
      {queue.slice(from).map((shout, index) => (
        <li key={shout.id} className="row">
          <span className="num muted">{index + 2}</span>
          <Shouter game={game} shout={shout} />
          {(!shout.tie || shout.tie.with !== queue[from + index - 1]?.tie?.with) && (
            <button className="quiet" onClick={() => void sendRoom({ type: 'tie', id: shout.id })}>
              Tie with {index + 1}
            </button>
          )}
          <button
            className="quiet"
            aria-label={`Dismiss ${shout.team}`}
            onClick={() => void sendRoom({ type: 'dismiss', id: shout.id })}
          >
            Dismiss
          </button>
        </li>
      ))}
    </ol>
  );
}
