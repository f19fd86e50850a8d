import { counted } from '../../../../shared/base/text/words';
import type { Game } from '../../../../shared/model/game/game';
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

function useShoutKeys(game: Game, modifiers: string, does: string, tied: boolean): void {
  const shouters = useShouters(game);
  useHotkeys(
    shouters.map(({ key, team }) => ({ key: key && `${modifiers}+${key}`, does, which: team.name, group })),
    (index) => void recordShout(shouters[index]?.team.name ?? '', tied),
  );
}

export function WeaponsBar({ game }: ToolProps) {
  const { held, queue } = useRoom();
  useShoutKeys(game, 'Alt', 'Record a shout', false);
  useShoutKeys(game, 'Alt+Shift', 'Record a tie with the last shout', true);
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
