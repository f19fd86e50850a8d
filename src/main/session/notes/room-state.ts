import { sameJson } from '../../../shared/base/core/carry-over';
import { ROOM_NOTE, type Room } from '../../../shared/control/room/room';
import { SETUP_NOTE } from '../../../shared/team/station/setup';
import { workspaceNote, type TeamWorkspace } from '../../../shared/team/station/workspace';
import type { GameFile } from '../../store/game-file';
import { changeWorkspace, roomOf, saveRoom, stationSetup, workspaceOf } from './notes';

type Fields = Readonly<Record<string, unknown>>;

/** What follows the history, by the key of the note that holds it. */
export type RoomState = Readonly<Record<string, Fields>>;

/** What belongs to the open turn alone. */
export function turnState(room: Room, workspaces: ReadonlyMap<string, TeamWorkspace>): RoomState {
  const { held, queue, queried, handedIn, misses } = room;
  const typing = [...workspaces].map(([team, { entries, carded, declined, leftUnsent }]) => [
    workspaceNote(team),
    { entries, carded, declined, leftUnsent },
  ]);
  return { [ROOM_NOTE]: { held, queue, queried, handedIn, misses }, ...Object.fromEntries(typing) };
}

export function workspacesOf(file: GameFile, teams: readonly string[]): Map<string, TeamWorkspace> {
  const { turn } = file.game();
  return new Map(teams.map((team) => [team, workspaceOf(file, team, turn)]));
}

/** The open turn's state, with what a step may change that outlasts the turn. */
export function roomState(file: GameFile, teams: readonly string[]): RoomState {
  const workspaces = workspacesOf(file, teams);
  const { slips, links } = stationSetup.read(file);
  const state = {
    ...turnState(roomOf(file), workspaces),
    [SETUP_NOTE]: { slips, links },
  } as Record<string, Fields>;
  for (const [team, { proposals, sent }] of workspaces) {
    state[workspaceNote(team)] = { ...state[workspaceNote(team)], proposals, sent };
  }
  return state;
}

/** The fields of `state` that `other` has otherwise. */
export function differing(state: RoomState, other: RoomState): RoomState {
  const notes = Object.entries(state).flatMap(([key, fields]) => {
    const changed = Object.entries(fields).filter(([field, value]) => !sameJson(value, other[key]?.[field]));
    return changed.length > 0 ? [[key, Object.fromEntries(changed)]] : [];
  });
  return Object.fromEntries(notes);
}

/** Only notes that change are written. */
export function saveRoomState(file: GameFile, teams: readonly string[], state: RoomState): void {
  const changes = differing(state, roomState(file, teams));
  if (changes[ROOM_NOTE]) saveRoom(file, { ...roomOf(file), ...changes[ROOM_NOTE] });
  if (changes[SETUP_NOTE]) stationSetup.save(file, { ...stationSetup.read(file), ...changes[SETUP_NOTE] });
  for (const team of teams) {
    const fields = changes[workspaceNote(team)];
    if (fields) changeWorkspace(file, team, () => fields);
  }
}
