import { counted } from '../../../../shared/base/text/words';
import { useHotkey, useHotkeys } from '../../../ui/hotkeys';
import { Key, keyText } from '../../../ui/key';
import { useMomentAgo } from '../../../ui/press-guard';
import { toast } from '../../../ui/toast';
import { sendRoom, useRoom } from '../common/room';
import { openTool, type ToolProps } from '../common/tool';
import { recordShout, useShouters } from './shouts';

const group = 'Declarations';

function WeaponsSwitch({ held }: { held: boolean }) {
  const wasHeld = useMomentAgo(held);
  const toggle = () => {
    if (wasHeld === held) void sendRoom({ type: 'weapons', held: !held, captains: true });
    else toast(`Weapons were ${held ? 'held' : 'called free'} a moment ago, and stay so.`);
  };
  useHotkey({ key: 'Alt+W', does: 'Call weapons free, or hold them', group }, toggle);
  return (
    <button className="desk-weapons" data-held={held} aria-disabled={wasHeld !== held} onClick={toggle}>
      Weapons {held ? 'held' : 'free'} <Key>Alt+W</Key>
    </button>
  );
}

export function WeaponsBar({ game }: ToolProps) {
  const { held, queue } = useRoom();
  const shouters = useShouters(game);
  const shout = (tied: boolean) => (index: number) => void recordShout(shouters[index]?.team.name ?? '', tied);
  useHotkeys(
    shouters.map(({ key, team }) => ({ key: key && `Alt+${key}`, does: 'Record a shout', which: team.name, group })),
    shout(false),
  );
  useHotkeys(
    shouters.map(({ key, team }) => ({
      key: key && `Alt+Shift+${key}`,
      does: 'Record a tie with the last shout',
      which: team.name,
      group,
    })),
    shout(true),
  );
  return (
    <div className="row">
      <WeaponsSwitch key={game.turn} held={held} />
      {queue.length > 0 && (
        <button className="danger" onClick={() => openTool('desk')} title={`${keyText('Alt+F')} opens the desk`}>
          {counted(queue.length, 'shout')}
        </button>
      )}
    </div>
  );
}
