import { roomAt, ROOM_NOTE, type Room } from '../../../shared/control/room/room';
import type { Game } from '../../../shared/model/game/game';
import type { TeamView } from '../../../shared/model/team/team-view';
import { SETUP_NOTE, setupOf, type StationSetup } from '../../../shared/team/station/setup';
import { workspaceAt, workspaceNote, type TeamWorkspace } from '../../../shared/team/station/workspace';
import { viewFor } from '../../../shared/view/view-for';
import type { GameFile } from '../../store/game-file';
import { orRefuse } from '../../system/refusal-error';

// A game is immutable, so each team's view of it is made once however many stations ask.
const views = new WeakMap<Game, Map<string, TeamView>>();

export function viewOf(game: Game, team: string): TeamView {
  const made = views.get(game) ?? new Map<string, TeamView>();
  const view = made.get(team) ?? viewFor(game, team);
  views.set(game, made.set(team, view));
  return view;
}

export const roomOf = (file: GameFile): Room => roomAt(file.note(ROOM_NOTE), file.game().turn);

export const saveRoom = (file: GameFile, room: Room): void => void orRefuse(file.changeNote(ROOM_NOTE, () => room));

export const readSetup = (file: GameFile): StationSetup => setupOf(file.note<StationSetup>(SETUP_NOTE));

export const changeSetup = (file: GameFile, change: (setup: StationSetup) => Partial<StationSetup>): StationSetup =>
  orRefuse(file.changeNote<StationSetup>(SETUP_NOTE, (note) => ({ ...setupOf(note), ...change(setupOf(note)) })));

export const isYardOpen = (file: GameFile): boolean => readSetup(file).yardOpen && file.game().turn === 1;

export const bridgeOf = (file: GameFile, team: string, turn = file.game().turn): TeamWorkspace =>
  workspaceAt(file.note<TeamWorkspace>(workspaceNote(team)), turn);

export function changeBridge(
  file: GameFile,
  team: string,
  change: (bridge: TeamWorkspace) => Partial<TeamWorkspace>,
): void {
  const bridge = bridgeOf(file, team);
  orRefuse(file.changeNote<TeamWorkspace>(workspaceNote(team), () => ({ ...bridge, ...change(bridge) })));
}
