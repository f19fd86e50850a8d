import { statSync } from 'node:fs';
import { ok, refuse, type Refused, type Result } from '../../shared/base/core/result';
import { apply } from '../../shared/engine/apply';
import type { Applied, Command } from '../../shared/model/game/command';
import type { Game } from '../../shared/model/game/game';
import { summaryOf, type Outcome, type Step } from '../../shared/model/game/history';
import { orRefuse } from '../system/refusal-error';
import { appendCommand, type HistoryPoint } from './commands';
import { fault, faultFrom } from './faults';
import { GameReader } from './game-reader';
import { createDatabase, openDatabase } from './open';
import { sql } from './sqlite';
import * as steps from './steps';

export interface StepOptions {
  /** The turn that the sender believes to be open. */
  readonly turn?: number;
  /** Unique to this sending, so that a repeat acts once. */
  readonly key?: string;
  /** For the history, in place of one made from the commands. */
  readonly summary?: string;
}

/** A turn's opening, adjusted, and all the commands that now follow it. */
export interface Branch {
  readonly opened: Game;
  readonly commands: readonly Command[];
}

export const wrongTurn = (meant: number, open: number): Refused =>
  refuse('stale', `That was meant for turn ${meant}, but turn ${open} is open.`);

/** One open `.crgame` file. Every write is one transaction, and answers with a `Result`. */
export class GameFile extends GameReader {
  private readonly inode = statSync(this.path).ino;
  private readonly listeners = new Set<() => void>();

  static create(path: string, start: Pick<Applied, 'game' | 'events'>): Result<GameFile> {
    const db = createDatabase(path, (empty) => {
      sql(empty, 'INSERT INTO game VALUES (lower(hex(randomblob(6))), 0)').run();
      const { command } = appendCommand(empty, undefined, { type: 'new' }, start);
      steps.appendStep(empty, { previous: null, head: command, turn: start.game.turn, summary: 'New game' });
    });
    return db.ok ? ok(new GameFile(db.value)) : db;
  }

  static override open(path: string): Result<GameFile> {
    const db = openDatabase(path);
    return db.ok ? ok(new GameFile(db.value)) : db;
  }

  /** Applies commands as one step: all of them, or none. */
  run(commands: readonly Command[], sending: StepOptions = {}): Result<Outcome> {
    return this.step(sending, (now) => [now, commands]);
  }

  /** Plays on from a past turn's opening, as one step. Undo returns to the game as it was before. */
  branch(turn: number, plan: (opened: Game) => Result<Branch>, sending: StepOptions = {}): Result<Outcome> {
    return this.step({ summary: `Amend turn ${turn}`, ...sending }, () => {
      const opening = orRefuse(this.opening(turn));
      const { opened, commands } = orRefuse(plan(opening.game));
      return [appendCommand(this.db, opening, { type: 'amend' }, { game: opened, events: [] }), commands];
    });
  }

  /** With `id`, only if that is still the latest step. */
  undo(id?: number): Result<Step> {
    return this.write(() => {
      const step = steps.presentStep(this.db);
      if (step.previous === null) return refuse('nothing-to-undo', 'There is nothing to undo.');
      if (id !== undefined && id !== step.id) {
        return refuse('stale', `Nothing was undone, because the latest command is now "${step.summary}".`);
      }
      steps.moveTo(this.db, step.previous);
      return ok(steps.shown(step));
    });
  }

  redo(id?: number): Result<Step> {
    return this.write(() => {
      const step = steps.undoneStep(this.db);
      if (!step) return refuse('nothing-to-redo', 'There is nothing to redo.');
      if (id !== undefined && id !== step.id) {
        return refuse('stale', `Nothing was redone, because the next command is now "${step.summary}".`);
      }
      steps.moveTo(this.db, step.id);
      return ok(steps.shown(step));
    });
  }

  changeNote<T>(key: string, update: (value: T | undefined) => T): Result<T> {
    return this.write(() => {
      const value = update(this.note<T>(key));
      sql(this.db, 'REPLACE INTO notes VALUES (?, ?)').run(key, JSON.stringify(value));
      return ok(value);
    });
  }

  /** Told of this process's commits. */
  onCommit(listener: () => void): void {
    this.listeners.add(listener);
  }

  /** Whether the file has been moved or removed since it was opened. */
  isGone(): boolean {
    return statSync(this.path, { throwIfNoEntry: false })?.ino !== this.inode;
  }

  /** One immediate transaction, in which `work` may make other calls. A refusal takes them all back. */
  write<T>(work: () => Result<T>): Result<T> {
    if (!this.db.open) return fault('closed', this.db.name);
    const before = this.known;
    let value: T;
    try {
      if (this.isGone()) return fault('removed', this.db.name);
      value = this.db.transaction(() => orRefuse(work())).immediate();
    } catch (error) {
      this.known = before;
      return faultFrom(error, this.db.name);
    }
    if (!this.db.inTransaction) for (const listener of this.listeners) listener();
    return ok(value);
  }

  private step(
    sending: StepOptions,
    plan: (now: HistoryPoint) => [from: HistoryPoint, commands: readonly Command[]],
  ): Result<Outcome> {
    return this.write(() => {
      const earlier = sending.key === undefined ? undefined : steps.earlierOutcome(this.db, sending.key);
      if (earlier) return ok(earlier);
      const now = this.present();
      const { turn } = now.game;
      if (sending.turn !== undefined && sending.turn !== turn) return wrongTurn(sending.turn, turn);
      const [from, commands] = plan(now);
      let point = from;
      const results = commands.map((command) => {
        const applied = orRefuse(apply(point.game, command));
        point = appendCommand(this.db, point, command, applied);
        return { events: applied.events, warnings: applied.warnings, told: applied.told };
      });
      const summary = sending.summary ?? summaryOf(commands, now.game);
      const previous = steps.presentStep(this.db).id;
      const outcome: Outcome = {
        step: steps.appendStep(this.db, { previous, head: point.command, turn, summary }),
        turn: point.game.turn,
        events: results.flatMap(({ events }) => events),
        warnings: results.flatMap(({ warnings }) => warnings),
        told: results.flatMap(({ told }) => told),
        repeated: false,
      };
      if (sending.key !== undefined) steps.rememberOutcome(this.db, sending.key, outcome);
      this.known = point;
      return ok(outcome);
    });
  }
}
