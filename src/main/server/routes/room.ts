import { Hono } from 'hono';
import { z } from 'zod';
import { ok, refuse, type Result } from '../../../shared/base/core/result';
import { changeRoom, withoutShout, type RoomChange } from '../../../shared/control/room/change-room';
import { roomChangeSchema } from '../../../shared/control/room/change-schema';
import { ROOM_NOTE, type Room } from '../../../shared/control/room/room';
import type { Game } from '../../../shared/model/game/game';
import { findTeam } from '../../../shared/model/game/look-up';
import { declarationSchema } from '../../../shared/model/orders/order-schema';
import { findVessel } from '../../../shared/model/vessels/fleet';
import { roomOf, saveRoom } from '../../session/stations/workspaces';
import { wrongTurn, type GameFile } from '../../store/game-file';
import { orRefuse } from '../../system/refusal-error';
import type { Host } from '../host/host';
import { checked, key } from '../http/requests';

const changing = z.object({ turn: z.int(), change: roomChangeSchema });
const declaring = z.object({ turn: z.int(), id: key, declaration: declarationSchema });

const roomIn = (file: GameFile, turn: number): Result<Room> =>
  turn === file.game().turn ? ok(roomOf(file)) : wrongTurn(turn, file.game().turn);

/** With a shout's team spelt as the game has it. */
function respelt(change: RoomChange, game: Game): RoomChange {
  if (change.type !== 'shout') return change;
  return { ...change, shout: { ...change.shout, team: orRefuse(findTeam(game, change.shout.team)).name } };
}

export default (hall: Host) =>
  new Hono()
    .post('/', checked('json', changing), (c) => {
      const { turn, change } = c.req.valid('json');
      const file = hall.requireFile();
      const changed = file.write(() => {
        const game = file.game();
        const spelt = respelt(change, game);
        const room = orRefuse(changeRoom(orRefuse(roomIn(file, turn)), spelt, { now: Date.now(), seed: game.seed }));
        return file.changeNote(ROOM_NOTE, () => room);
      });
      return c.json(orRefuse(changed));
    })
    // The declaration and the end of its shout are one transaction, so two referees cannot both answer it.
    .post('/declare', checked('json', declaring), (c) => {
      const { turn, id, declaration } = c.req.valid('json');
      const file = hall.requireFile();
      const outcome = file.write(() => {
        const room = orRefuse(roomIn(file, turn));
        const [first] = room.queue;
        if (first?.id !== id) {
          const waiting = room.queue.some((shout) => shout.id === id);
          return refuse(
            'out-of-order',
            waiting ? `${first?.team} was first.` : 'That shout has already been answered.',
          );
        }
        if (findVessel(file.game(), declaration.vessel)?.team !== first.team) {
          return refuse('no-such-vessel', `${first.team} has no vessel called ${declaration.vessel}.`);
        }
        // Given as Control's order and not the team's, so that the warnings cover the cards of those that it strikes.
        const ran = file.run([{ type: 'orders', orders: [declaration] }], { key: id });
        if (ran.ok) saveRoom(file, withoutShout(room, id));
        return ran;
      });
      return c.json(orRefuse(outcome));
    });
