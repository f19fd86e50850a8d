import { ok } from '../../shared/base/core/result';
import { changeRoom, type RoomChange } from '../../shared/control/room/change-room';
import type { Room } from '../../shared/control/room/room';
import type { Outcome } from '../../shared/model/game/history';
import { findTeam } from '../../shared/model/game/look-up';
import type { Declaration } from '../../shared/model/orders/card';
import { findVessel } from '../../shared/model/vessels/fleet';
import { wrongTurn, type GameFile } from '../store/game-file';
import { orRefuse, throwRefusal } from '../system/refusal-error';
import { onceFor, roomKeys, roomOf, saveRoom } from './notes/notes';
import { resolveShout, turnDown } from './stations/shots';

function roomIn(file: GameFile, turn: number): Room {
  const open = file.game().turn;
  return orRefuse(turn === open ? ok(roomOf(file)) : wrongTurn(turn, open));
}

export function applyRoomChange(file: GameFile, turn: number, change: RoomChange, key?: string): Room {
  const work = () => {
    const [game, room] = [file.game(), roomIn(file, turn)];
    const dismissed = change.type === 'dismiss' && room.queue.find(({ id }) => id === change.id);
    if (dismissed) return turnDown(file, dismissed);
    const spelt =
      change.type === 'shout'
        ? { ...change, shout: { ...change.shout, team: orRefuse(findTeam(game, change.shout.team)).name } }
        : change;
    saveRoom(file, orRefuse(changeRoom(room, spelt, { now: Date.now(), seed: game.seed })));
  };
  if (key === undefined) work();
  else onceFor(file, roomKeys, key, work);
  return roomOf(file);
}

export interface ShoutAnswer {
  readonly turn: number;
  readonly id: string;
  readonly declaration: Declaration;
  readonly key?: string;
}

/** Resolves the declaration of the first shout in the queue. */
export function answerShout(file: GameFile, { turn, id, declaration, key }: ShoutAnswer): Outcome {
  const earlier = key === undefined ? undefined : file.outcomeOf(key);
  if (earlier) return earlier;
  const { queue } = roomIn(file, turn);
  const [first] = queue;
  if (first?.id !== id) {
    const waiting = queue.some((shout) => shout.id === id);
    throwRefusal('out-of-order', waiting ? `${first?.team} was first.` : 'That shout has already been answered.');
  }
  if (findVessel(file.game(), declaration.vessel)?.team !== first.team) {
    throwRefusal('no-such-vessel', `${first.team} has no vessel called ${declaration.vessel}.`);
  }
  // It is given as Control's order, so that the warnings also cover the cards of the vessels that it strikes.
  return resolveShout(file, first, { type: 'orders', orders: [declaration] }, key);
}
