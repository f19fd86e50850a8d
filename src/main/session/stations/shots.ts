import { done, refusalIn, type Result } from '../../../shared/base/core/result';
import { withoutShout } from '../../../shared/control/room/change-room';
import type { Shout } from '../../../shared/control/room/room';
import { apply } from '../../../shared/engine/apply';
import type { Command } from '../../../shared/model/game/command';
import type { Outcome } from '../../../shared/model/game/history';
import type { Declaration } from '../../../shared/model/orders/card';
import { orderLine } from '../../../shared/model/orders/order-text';
import type { GameFile } from '../../store/game-file';
import { orRefuse } from '../../system/refusal-error';
import { asStep } from '../notes/follow-history';
import { changeWorkspace, giveNotice, roomOf, saveRoom } from '../notes/notes';

/** Resolves a shout's declaration and takes the shout out of the queue, as one step. */
export function resolveShout(
  file: GameFile,
  shout: Shout,
  command: Command & { type: 'orders' },
  key?: string,
): Outcome {
  const work = () => {
    const outcome = orRefuse(file.run([command], { key }));
    saveRoom(file, withoutShout(roomOf(file), shout.id));
    return outcome;
  };
  const text = `Control has undone this, and it waits at the desk again: ${command.orders.map(orderLine).join('; ')}`;
  return asStep(file, work, shout.source === 'station' ? { team: shout.team, text } : undefined);
}

/** Takes a shout out of the queue unresolved. A station that sent it is told, with the rules' reason if they have one. */
export function turnDown(file: GameFile, { id, team, source, declaration }: Shout): void {
  saveRoom(file, withoutShout(roomOf(file), id));
  if (source !== 'station' || !declaration) return;
  const game = file.game();
  const refusal = refusalIn(apply(game, { type: 'orders', team, orders: [declaration] }));
  const why = refusal?.message ?? 'Control dismissed it.';
  changeWorkspace(file, team, ({ declined }) => ({ declined: [...declined, why] }));
  giveNotice(file, team, { turn: game.turn, text: `This did not happen: ${orderLine(declaration)}. ${why}` });
}

/** The station's declaration at the head of the queue, if Control lets those resolve by themselves. */
function due(file: GameFile): [Shout, Declaration] | undefined {
  const { selfResolving, held, queue } = roomOf(file);
  const [shout] = queue;
  if (!selfResolving || held || shout?.source !== 'station' || shout.undone) return undefined;
  return shout.declaration && [shout, shout.declaration];
}

/** Resolves from the head of the queue, and stops at a shout that needs Control, which keeps its place. */
export function resolveWaiting(file: GameFile): Result<void> {
  if (!due(file)) return done;
  return file.write(() => {
    for (let next = due(file); next; next = due(file)) {
      const [shout, declaration] = next;
      const command = { type: 'orders', team: shout.team, orders: [declaration] } as const;
      if (apply(file.game(), command).ok) resolveShout(file, shout, command);
      else turnDown(file, shout);
    }
    return done;
  });
}
