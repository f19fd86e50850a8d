import { counted } from '../../../../shared/base/text/words';
import { useHotkey, useHotkeys } from '../../../ui/hotkeys';
import { Key } from '../../../ui/key';
import { sendRoom, useRoom } from '../common/room';
import { openTool, type ToolProps } from '../common/tool';
import { recordShout, SHOUT_KEYS, shouters } from './shouts';

const group = 'Declarations';

export function WeaponsBar({ game }: ToolProps) {
  const { held, queue } = useRoom();
  const toggle = () => void sendRoom({ type: 'weapons', held: !held });
  const teams = shouters(game);
  const keys = SHOUT_KEYS.slice(0, teams.length);
  const shout = (tied: boolean) => (index: number) => void recordShout(teams[index]?.name ?? '', tied);
  useHotkey({ key: 'Alt+W', does: 'Call weapons free, or hold them', group }, toggle);
  useHotkeys(
    keys.map((key) => ({ key: `Alt+${key}`, does: 'A team shouts', group })),
    shout(false),
  );
  useHotkeys(
    keys.map((key) => ({ key: `Alt+Shift+${key}`, does: 'It ties with the last shout', group })),
    shout(true),
  );
  return (
    <div className="row">
      <button className="desk-weapons" data-held={held} onClick={toggle}>
        Weapons {held ? 'held' : 'free'} <Key>Alt+W</Key>
      </button>
      {queue.length > 0 && (
        <button className="danger" onClick={() => openTool('desk')} title="Alt+F opens the desk">
          {counted(queue.length, 'shout')}
        </button>
      )}
    </div>
  );
}
