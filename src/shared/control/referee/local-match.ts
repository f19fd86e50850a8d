import { memoised } from '../../base/core/memoised';
import { present, type Result } from '../../base/core/result';
import { apply } from '../../engine/apply';
import { newGame } from '../../engine/turn/new-game';
import type { Applied, Command } from '../../model/game/command';
import type { GameEvent, TurnRecord } from '../../model/game/events';
import type { Game } from '../../model/game/game';
import type { Scenario } from '../../model/scenario/scenario';
import type { TeamView } from '../../model/team/team-view';
import { newMatch, type Match } from '../room/match';
import { viewOf } from '../room/station-state';
import { Captains, type PlayerFor } from './captains';
import { referee, type RefereeInput, type RefereeResult } from './referee';

/** A match that is kept in memory, where a served one is kept in a file. */
export class LocalMatch {
  match: Match;
  /** These are enough to play the game again. */
  readonly commands: Command[] = [];
  readonly captains: Captains;
  private readonly turns: { opened: Game; events: GameEvent[] }[];
  // Captains go over the recent sheets again in every turn.
  private readonly sheets = memoised((turn: number) => memoised((team: string) => viewOf(this.opening(turn), team)));

  /** It goes on from `earlier` commands, with a new room. */
  constructor(scenario: Scenario, seed: string, playerFor?: PlayerFor, earlier: readonly Command[] = []) {
    const started = newGame(scenario, seed);
    this.turns = [{ opened: started.game, events: [...started.events] }];
    this.captains = new Captains(
      (turn) => this.opening(turn),
      playerFor,
      ({ turn }, team) => this.sheetOf(turn, team),
    );
    let { game } = started;
    for (const command of earlier) {
      const applied = apply(game, command);
      if (applied.ok) ({ game } = this.note(command, applied.value));
    }
    this.match = newMatch(game);
  }

  /** Every turn so far, and last the open one. */
  get record(): TurnRecord[] {
    const { game } = this.match;
    const endOf = (opened: Game) => game.ending && game.turn === opened.turn && { ended: game };
    return this.turns.map(({ opened, events }) => ({ opened, events: [...events], ...endOf(opened) }));
  }

  opening(turn: number): Game {
    return present(this.turns[turn - 1], `turn ${turn}`).opened;
  }

  /** A team's view as a turn opened. */
  sheetOf(turn: number, team: string): TeamView {
    return this.sheets(turn)(team);
  }

  give(input: RefereeInput, now = 0): Result<RefereeResult> {
    const ruling = referee(this.match, input, { now, captains: this.captains });
    if (!ruling.ok) return ruling;
    this.match = ruling.value.match;
    for (const step of ruling.value.steps) for (const played of step.played) this.note(played.command, played);
    return ruling;
  }

  /** Closes turns for as long as no player is awaited. */
  playOn(now = 0): Result<unknown> {
    for (;;) {
      const ruling = this.give({ type: 'time', served: 'throughout' }, now);
      if (!ruling.ok || ruling.value.steps.length === 0) return ruling;
    }
  }

  private note(command: Command, applied: Applied): Applied {
    this.commands.push(command);
    this.turns.at(-1)?.events.push(...applied.events);
    if (command.type === 'resolve') this.turns.push({ opened: applied.game, events: [] });
    return applied;
  }
}
