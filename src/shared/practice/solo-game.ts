import { done, type Result } from '../base/core/result';
import { LocalMatch } from '../control/referee/local-match';
import { seatingCommands } from '../control/referee/seats';
import type { RoomChange } from '../control/room/change-schema';
import { withWorkspace, workspaceIn } from '../control/room/match';
import type { Room } from '../control/room/room';
import { stationState } from '../control/room/station-state';
import type { Command } from '../model/game/command';
import type { TurnRecord } from '../model/game/events';
import type { Game } from '../model/game/game';
import { isDesigning } from '../model/room/public-room';
import type { Strength } from '../model/rules/rules';
import type { Scenario, TeamProfile } from '../model/scenario/scenario';
import type { TeamView } from '../model/team/team-view';
import { captainPlayer, type ComputerPlayer } from '../team/captains/captain';
import type { Act } from '../team/station/act';
import type { StationState } from '../team/station/protocol';
import type { SentMessage, TeamWorkspace } from '../team/station/workspace';

export interface SoloSetup {
  readonly scenario: Scenario;
  readonly seed: string;
  readonly team: string;
  /** Of the enemy's captains. Without it every other team coasts, and the game never ends by itself. */
  readonly strength?: Strength;
  /** A campaign's refit is open, and turn 1 waits for it. */
  readonly refitting?: boolean;
}

/** The game is played again from these, so they are all that must be kept. */
export interface SoloSave
  extends SoloSetup, Partial<Pick<TeamWorkspace, 'entries' | 'sent' | 'marks'> & Pick<Room, 'fired'>> {
  readonly commands?: readonly Command[];
}

const COASTING: ComputerPlayer = { see: () => undefined, declarations: () => [], cards: () => [] };

/** One player against captains, who fire by turns. No time passes, so they fire what is left as the player hands in. */
export class SoloGame {
  private readonly local: LocalMatch;

  constructor(private readonly setup: SoloSave) {
    const { scenario, seed, team, strength, commands, entries = [], sent = [], marks = [], fired = [] } = setup;
    const yard = setup.refitting;
    const side = scenario.teams.find(({ name }) => name === team)?.side;
    const playerFor = (other: TeamProfile) =>
      strength ? captainPlayer(other.bot, other.side === side ? undefined : strength) : COASTING;
    const local = (this.local = new LocalMatch(scenario, seed, playerFor, commands));
    local.give({ type: 'commands', commands: this.game.ending ? [] : seatingCommands(this.game, [team]) });
    local.match = withWorkspace({ ...local.match, room: { ...local.match.room, fired } }, team, {
      entries,
      sent,
      marks,
    });
    this.change(strength ? { type: 'auto', to: 'on', dice: false, yard } : { type: 'self-resolving', on: true });
    this.change({ type: 'weapons', held: false });
    local.playOn();
  }

  get game(): Game {
    return this.local.match.game;
  }

  get record(): TurnRecord[] {
    return this.local.record;
  }

  get sent(): readonly SentMessage[] {
    return workspaceIn(this.local.match, this.setup.team).sent;
  }

  get save(): SoloSave {
    const { match, commands } = this.local;
    const { entries, sent, marks } = workspaceIn(match, this.setup.team);
    const refitting = isDesigning(match.room) || undefined;
    return { ...this.setup, commands: [...commands], entries, sent, marks, fired: match.room.fired, refitting };
  }

  state(): StationState {
    const { room, ...state } = stationState(this.local.match, this.setup.team);
    // The pages offer a host's game its draws, its deadlines and its replay, and practice has its own.
    return { ...state, room: { ...room, auto: undefined }, corrected: [] };
  }

  act(act: Act): Result<void> {
    const { team, strength } = this.setup;
    const { turn } = this.game;
    this.local.give({ type: 'act', team, turn, act: { type: 'fill-in' } });
    const acted = this.local.give({ type: 'act', team, turn, act });
    if (!acted.ok) return acted;
    if (!strength && act.type === 'hand-in') {
      this.local.give({ type: 'commands', commands: [{ type: 'resolve' }] });
      this.change({ type: 'weapons', held: false });
    }
    const played = this.local.playOn();
    return played.ok ? done : played;
  }

  /** The team's view as a turn opened. */
  sheetOf(turn: number): TeamView {
    return this.local.sheetOf(turn, this.setup.team);
  }

  private change(change: RoomChange): void {
    this.local.give({ type: 'room', change });
  }
}
