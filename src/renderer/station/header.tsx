import { clockText, isRunning } from '../../shared/model/room/clock';
import { isHurried, useTimeLeft } from '../api/server-time';
import { Menu, type MenuItem } from '../ui/menu';
import { switchSounds, useLastSeconds, useSound, useSoundsOn } from '../ui/sounds';
import { TeamTag } from '../ui/team-tag';
import { switchTheme } from '../ui/theme';
import { StationNotices } from './notices';
import { useStation } from './common/use-station';

function Clock() {
  const { room, skew } = useStation();
  const left = useTimeLeft(room.clock, skew);
  const running = isRunning(room.clock);
  useLastSeconds(running, left);
  const tone = isHurried(room.clock, left) ? 'danger' : '';
  return (
    <span role="timer" className={`station-clock num ${running ? tone : 'muted'}`}>
      {clockText(left)}
      {!running && <span className="sr-only"> stopped</span>}
    </span>
  );
}

export function StationHeader({ leave }: { leave: MenuItem }) {
  const { view, room } = useStation();
  const hit = view.news.findLast(({ type }) => type === 'damage');
  useSound('sheet', view.turn);
  useSound(
    'hit',
    hit && `${hit.turn} ${view.news.filter(({ type, turn }) => type === 'damage' && turn === hit.turn).length}`,
  );
  const items = [
    { label: 'Light or dark', run: switchTheme },
    { label: useSoundsOn() ? 'Turn sounds off' : 'Turn sounds on', run: switchSounds },
    leave,
  ];
  return (
    <header>
      <div className="station-title row" style={{ borderTopColor: view.colour }}>
        <h1 className="grow">
          <TeamTag team={{ name: view.team, colour: view.colour }} />
        </h1>
        <strong className="num">Turn {view.turn}</strong>
        {room.clock.seconds > 0 && !view.ending && <Clock />}
        <Menu label="More" items={items} />
      </div>
      <StationNotices />
    </header>
  );
}
