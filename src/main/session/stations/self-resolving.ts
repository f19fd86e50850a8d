import { done, type Result } from '../../../shared/base/core/result';
import { withoutShout } from '../../../shared/control/room/change-room';
import { apply } from '../../../shared/engine/apply';
import type { Command } from '../../../shared/model/game/command';
import type { GameFile } from '../../store/game-file';
import { orRefuse } from '../../system/refusal-error';
import { changeWorkspace, roomOf, saveRoom } from '../notes/notes';

/** The station's declaration at the head of the queue, if Control lets those resolve by themselves. */
function due(file: GameFile) {
  const { selfResolving, held, queue } = roomOf(file);
  const [shout] = queue;
  if (!selfResolving || held || shout?.source !== 'station' || !shout.declaration) return undefined;
  return { id: shout.id, team: shout.team, declaration: shout.declaration };
}

/** Resolves from the head of the queue, and stops at a shout from the room, which keeps its place. */
export function resolveWaiting(file: GameFile): Result<void> {
  if (!due(file)) return done;
  return file.write(() => {
    for (let shout = due(file); shout; shout = due(file)) {
      const { id, team, declaration } = shout;
      const command: Command = { type: 'orders', team, orders: [declaration] };
      const tried = apply(file.game(), command);
      if (tried.ok) orRefuse(file.run([command]));
      else changeWorkspace(file, team, ({ declined }) => ({ declined: [...declined, tried.refusal.message] }));
      saveRoom(file, withoutShout(roomOf(file), id));
    }
    return done;
  });
}
