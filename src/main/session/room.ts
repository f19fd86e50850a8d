import { ok } from '../../shared/base/core/result';
import { changeRoom, withoutShout, type RoomChange } from '../../shared/control/room/change-room';
import type { Room } from '../../shared/control/room/room';
import type { Outcome } from '../../shared/model/game/history';
import { findTeam } from '../../shared/model/game/look-up';
import type { Declaration } from '../../shared/model/orders/card';
import { findVessel } from '../../shared/model/vessels/fleet';
import { wrongTurn, type GameFile } from '../store/game-file';
import { orRefuse, throwRefusal } from '../system/refusal-error';
import { roomOf, saveRoom } from './notes/notes';

function roomIn(file: GameFile, turn: number): Room {
  const open = file.game().turn;
  return orRefuse(turn === open ? ok(roomOf(file)) : wrongTurn(turn, open));
}

export function applyRoomChange(file: GameFile, turn: number, change: RoomChange): Room {
  const game = file.game();
  const spelt =
    change.type === 'shout'
      ? { ...change, shout: { ...change.shout, team: orRefuse(findTeam(game, change.shout.team)).name } }
      : change;
  const room = orRefuse(changeRoom(roomIn(file, turn), spelt, { now: Date.now(), seed: game.seed }));
  saveRoom(file, room);
  return room;
}

/** Resolves the declaration of the first shout in the queue, and takes the shout out of it. */
export function answerShout(file: GameFile, turn: number, id: string, declaration: Declaration): Outcome {
  const room = roomIn(file, turn);
  const [first] = room.queue;
  if (first?.id !== id) {
    const waiting = room.queue.some((shout) => shout.id === id);
    throwRefusal('out-of-order', waiting ? `${first?.team} was first.` : 'That shout has already been answered.');
  }
  if (findVessel(file.game(), declaration.vessel)?.team !== first.team) {
    throwRefusal('no-such-vessel', `${first.team} has no vessel called ${declaration.vessel}.`);
  }
  // It is given as Control's order, so that the warnings also cover the cards of the vessels that it strikes.
  const outcome = orRefuse(file.run([{ type: 'orders', orders: [declaration] }], { key: id }));
  saveRoom(file, withoutShout(room, id));
  return outcome;
}
