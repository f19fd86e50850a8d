import { clockText, isRunning } from '../../shared/model/room/clock';
import { isHurried, useTimeLeft } from '../api/server-time';
import { Menu } from '../ui/menu';
import { TeamTag } from '../ui/team-tag';
import { switchTheme } from '../ui/theme';
import { StationNotices } from './notices';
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
      <StationNotices />
    </header>
  );
}
