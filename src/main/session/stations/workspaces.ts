import type { Game } from '../../../shared/model/game/game';
import { roomAt, ROOM_NOTE, type Room } from '../../../shared/control/room/room';
import { bridgeAt, bridgeNote, type Bridge } from '../../../shared/team/station/workspace';
import { SETUP_NOTE, setupOf, type Setup } from '../../../shared/team/station/setup';
import type { TeamView } from '../../../shared/model/team/team-view';
import { viewFor } from '../../../shared/view/view-for';
import { orRefuse } from '../../system/refusal-error';
import type { GameFile } from '../../store/game-file';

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

export const readSetup = (file: GameFile): Setup => setupOf(file.note<Setup>(SETUP_NOTE));

export const changeSetup = (file: GameFile, change: (setup: Setup) => Partial<Setup>): Setup =>
  orRefuse(file.changeNote<Setup>(SETUP_NOTE, (note) => ({ ...setupOf(note), ...change(setupOf(note)) })));

export const isYardOpen = (file: GameFile): boolean => readSetup(file).yardOpen && file.game().turn === 1;

export const bridgeOf = (file: GameFile, team: string, turn = file.game().turn): Bridge =>
  bridgeAt(file.note<Bridge>(bridgeNote(team)), turn);

export function changeBridge(file: GameFile, team: string, change: (bridge: Bridge) => Partial<Bridge>): void {
  const bridge = bridgeOf(file, team);
  orRefuse(file.changeNote<Bridge>(bridgeNote(team), () => ({ ...bridge, ...change(bridge) })));
}
