import { exchangeFire, type Seat } from '../authoring/simulation/battle';
import { done, ok, present, refuse, type Result } from '../base/core/result';
import { Playthrough } from '../engine/playthrough';
import { endingOf, LAST_TURN } from '../engine/turn/ending';
import { newGame } from '../engine/turn/new-game';
import type { Command } from '../model/game/command';
import type { TurnRecord } from '../model/game/events';
import type { Game } from '../model/game/game';
import type { Strength } from '../model/rules/rules';
import type { Scenario } from '../model/scenario/scenario';
import { vesselsOf } from '../model/vessels/fleet';
import { inPlay, isGone } from '../model/vessels/vessel';
import { captainPlayer } from '../team/captains/captain';
import { withEntries, type Act, type BoxEntry } from '../team/station/act';
import { ordersFrom } from '../team/station/cards';
import { contactReport } from '../team/station/contact-report';
import { stateAlone, type StationState } from '../team/station/protocol';
import type { SentMessage } from '../team/station/workspace';
import { viewFor } from '../view/view-for';

export interface SoloSetup {
  readonly scenario: Scenario;
  readonly seed: string;
  readonly team: string;
  /** Of the enemy's captains. Without it every other team coasts, and the game never ends by itself. */
  readonly strength?: Strength;
}

/** The game is played again from these, so they are all that must be kept. */
export interface SoloSave extends SoloSetup {
  readonly commands?: readonly Command[];
  readonly entries?: readonly BoxEntry[];
  readonly sent?: readonly SentMessage[];
}

/** One player against captains, with no referee: handing in resolves the turn. */
export class SoloGame {
  private readonly run: Playthrough;
  private readonly seats: readonly Seat[];
  private readonly past: TurnRecord[] = [];
  private opened: Game;
  private entries: readonly BoxEntry[];
  sent: readonly SentMessage[];

  constructor(private readonly setup: SoloSave) {
    const { scenario, seed, team, strength, commands = [], entries = [], sent = [] } = setup;
    const started = newGame(scenario, seed);
    const side = scenario.teams.find(({ name }) => name === team)?.side;
    this.run = new Playthrough(started.game);
    this.run.events.push(...started.events);
    this.opened = started.game;
    this.entries = entries;
    this.sent = sent;
    this.seats = (strength ? scenario.teams : [])
      .filter(({ name }) => name !== team)
      .map((other) => ({
        team: other.name,
        player: captainPlayer(other.bot, other.side === side ? undefined : strength),
      }));
    this.showCaptains();
    for (const command of commands) this.give(command);
    this.showCaptains();
  }

  get game(): Game {
    return this.run.game;
  }

  /** Every turn so far, and last the open one. */
  get record(): TurnRecord[] {
    return [...this.past, { opened: this.opened, events: [...this.run.events] }];
  }

  get save(): SoloSave {
    return { ...this.setup, commands: [...this.run.commands], entries: this.entries, sent: this.sent };
  }

  state(): StationState {
    return stateAlone(viewFor(this.game, this.setup.team), { entries: this.entries, sent: this.sent });
  }

  act(act: Act): Result<void> {
    const { team } = this.setup;
    if (this.game.ending) return refuse('ended', 'The game has ended.');
    switch (act.type) {
      case 'write':
        this.entries = withEntries(this.entries, act.entries);
        return done;
      case 'hand-in':
        return this.handIn();
      case 'declare': {
        const fired = this.give({ type: 'orders', team, orders: [act.declaration] });
        if (!fired.ok) return fired;
        // Each captain answers shot for shot, as it would by shouting in a hall.
        this.showCaptains();
        exchangeFire(this.run, this.playing(), 1);
        this.endIfDecided();
        return done;
      }
      case 'message':
      case 'report': {
        const text = act.type === 'report' ? contactReport(viewFor(this.game, team), act.contact) : ok(act.text);
        if (text.ok) this.sent = [...this.sent, { turn: this.game.turn, to: act.to, text: text.value }];
        return text.ok ? done : text;
      }
      case 'withdraw':
      case 'take-command':
        return refuse('not-waiting', 'Nothing waits in practice, and nobody stands in.');
      case 'propose':
        return refuse('yard-closed', 'The shipyard is closed.');
    }
  }

  private handIn(): Result<void> {
    const { team } = this.setup;
    const orders = ordersFrom(viewFor(this.game, team), this.entries);
    const given = orders.ok ? this.give({ type: 'orders', team, orders: orders.value }) : orders;
    if (!given.ok) return given;
    this.entries = [];
    this.playTurn();
    return done;
  }

  private playTurn(): void {
    const playing = this.playing();
    if (exchangeFire(this.run, playing)) exchangeFire(this.run, playing);
    if (this.isDecided()) return this.endIfDecided();
    this.give({ type: 'orders', orders: playing.flatMap(({ player }) => player.cards().map(({ order }) => order)) });
    this.give({ type: 'resolve' });
    this.endIfDecided();
  }

  private isDecided(): boolean {
    return this.setup.strength !== undefined && (endingOf(this.game) !== undefined || this.game.turn > LAST_TURN);
  }

  /** Once the player has lost every ship, the captains play the rest at once. */
  private endIfDecided(): void {
    const ships = vesselsOf(this.game, this.setup.team).filter(({ kind }) => kind === 'ship');
    if (this.isDecided()) this.give({ type: 'end', ...endingOf(this.game) });
    else if (this.setup.strength && ships.length > 0 && ships.every(isGone)) this.playTurn();
  }

  private playing(): Seat[] {
    return this.seats.filter(({ team }) => vesselsOf(this.game, team).some(inPlay));
  }

  private showCaptains(): void {
    for (const { team, player } of this.playing()) player.see(viewFor(this.game, team));
  }

  private give(command: Command): Result<unknown> {
    const applied = this.run.attempt(command);
    if (applied.ok && command.type === 'resolve') {
      this.past.push({ opened: this.opened, events: this.run.events.splice(0) });
      this.opened = this.game;
      this.showCaptains();
    }
    return applied;
  }

  /** The team's view as a turn opened. */
  sheetOf(turn: number) {
    return viewFor(present(this.record[turn - 1], 'turn').opened, this.setup.team);
  }
}
