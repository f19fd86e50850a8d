import { ROOM_NOTE, roomOpening, type Room } from '../../../shared/control/room/room';
import { orderLine } from '../../../shared/model/orders/order-text';
import { entriesText } from '../../../shared/team/station/act';
import { workspaceOpening, type Notice, type TeamWorkspace } from '../../../shared/team/station/workspace';
import type { GameFile } from '../../store/game-file';
import { giveNotice, roomOf, saveRoom, withdrawNotices } from './notes';
import { saveRoomState, turnState, workspacesOf, type RoomState } from './room-state';

/** The room and the teams' typing, just before the open turn stops being the open one. */
interface TurnLeft {
  readonly room: Room;
  readonly workspaces: ReadonlyMap<string, TeamWorkspace>;
}

export const turnLeft = (file: GameFile, teams: readonly string[]): TurnLeft => ({
  room: roomOf(file),
  workspaces: workspacesOf(file, teams),
});

/**
 * Sets the room up for the turn that has just become the open one, as it was left or else afresh, and tells each team
 * what it had not finished in the other turn.
 */
export function changeTurn(file: GameFile, left: TurnLeft, asLeft: RoomState): { team: string; id: number }[] {
  const { turn } = file.game();
  const room = roomOpening(left.room, turn);
  const fresh = turnState(
    room,
    new Map([...left.workspaces].map(([team, last]) => [team, workspaceOpening(last, turn)])),
  );
  saveRoom(file, room);
  // Teams may hold another turn's sheets, so weapons wait for Control.
  saveRoomState(file, [...left.workspaces.keys()], {
    ...fresh,
    ...asLeft,
    [ROOM_NOTE]: { ...asLeft[ROOM_NOTE], held: true },
  });

  const how = `Turn ${left.room.turn} was ${turn > left.room.turn ? 'resolved' : 'taken back'}`;
  return [...left.workspaces].flatMap(([team, { entries, notices }]) => {
    if (notices.length > 0) withdrawNotices(file, team, ({ retry }) => retry?.type === 'hand-in');
    const unfinished: Omit<Notice, 'id'>[] = left.room.queue.flatMap((shout) =>
      shout.team === team && shout.source === 'station' && shout.declaration
        ? { turn, text: `${how} before Control came to this, so it did not happen: ${orderLine(shout.declaration)}` }
        : [],
    );
    if (entries.length > 0) {
      const text =
        turn > left.room.turn
          ? `${how}, and this was never handed in: ${entriesText(entries)}`
          : `You typed this for turn ${left.room.turn}, before the game went back: ${entriesText(entries)}`;
      unfinished.push({ turn: Math.max(turn, left.room.turn), text, retry: { type: 'write', entries } });
    }
    return unfinished.map((notice) => giveNotice(file, team, notice));
  });
}
