import { distinct } from '../../../../shared/base/core/lists';
import { useTimeLeft } from '../../../api/server-time';
import { Choose } from '../../../ui/choose';
import { sendRoom, useRoom } from '../common/room';

const WAITS = [0, 5, 10, 15, 20, 30, 45, 60, 90, 120];

/** Sets how long the teams have, once weapons are free, to shout ahead of the captains. */
export function CaptainsWait() {
  const { captainsWait, captainsAt } = useRoom();
  const left = useTimeLeft({ seconds: 0, endsAt: captainsAt });
  const waits = distinct([...WAITS, captainsWait]).toSorted((a, b) => a - b);
  return (
    <label className="row muted">
      Captains shout
      <Choose
        names={waits.map((seconds) => [String(seconds), `${seconds} s`])}
        value={String(captainsWait)}
        onChange={(seconds) => void sendRoom({ type: 'captains-wait', seconds: Number(seconds) })}
      />
      after weapons free
      {captainsAt !== undefined && <span className="badge warn num">in {left / 1000} s</span>}
    </label>
  );
}
