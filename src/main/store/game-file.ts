import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { apply } from '../../shared/game/apply';
import type { Applied, Command } from '../../shared/game/command';
import type { GameEvent, TurnRecord } from '../../shared/game/events';
import type { Game } from '../../shared/game/game';
import { summaryOf, type History, type Outcome, type PastCommand, type Step } from '../../shared/game/history';
import { ok, refuse, type Result } from '../../shared/result';
import { orRefuse, RefusalError } from '../refusal-error';
import { appendCommand, commandsSince, eventsOf, openingOf, pointAt, recordOf, type Point } from './commands';
import { fault, faultFrom } from './faults';
import { createDatabase, openDatabase } from './open';
import { sql, sqlValue, type Database } from './sqlite';
import * as steps from './steps';

export interface Sending {
  /** The turn that the sender believes to be open. */
  readonly turn?: number;
  /** Unique to this sending, so that a repeat acts once. */
  readonly key?: string;
  /** For the history, in place of one made from the commands. */
  readonly summary?: string;
}

/** Commands, or a way to make them from the game as it is once no other writer can change it. */
export type Commands = readonly Command[] | ((game: Game) => Result<readonly Command[]>);

/** A turn's opening, adjusted, and all the commands that now follow it. */
export interface Branch {
  readonly opened: Game;
  readonly commands: readonly Command[];
}

/** One open `.crgame` file. Writes answer with a `Result`; reads throw a `RefusalError` if the file is damaged. */
export class GameFile {
  /** Absolute. */
  readonly path: string;
  private readonly inode: number;
  private readonly listeners = new Set<() => void>();
  private readonly parsedNotes = new Map<string, { text: string; value: unknown }>();
  private known: Point | undefined;

  private constructor(readonly db: Database) {
    this.path = resolve(db.name);
    this.inode = statSync(this.path).ino;
  }

  static create(path: string, start: Pick<Applied, 'game' | 'events'>): Result<GameFile> {
    const db = createDatabase(path, (empty) => {
      sql(empty, 'INSERT INTO game VALUES (lower(hex(randomblob(6))), 0)').run();
      const { command } = appendCommand(empty, undefined, { type: 'new' }, start);
      steps.appendStep(empty, { previous: null, head: command, turn: start.game.turn, summary: 'New game' });
    });
    return db.ok ? ok(new GameFile(db.value)) : db;
  }

  static open(path: string): Result<GameFile> {
    const db = openDatabase(path);
    return db.ok ? ok(new GameFile(db.value)) : db;
  }

  close(): void {
    this.db.close();
  }

  /** The present game. It keeps its identity until a command changes it, in this process or another. */
  game(): Game {
    return this.read(() => this.present().game);
  }

  /** The game as a turn opened. */
  gameAt(turn: number): Result<Game> {
    return this.read(() => {
      const opening = this.opening(turn);
      return opening.ok ? ok(opening.value.game) : opening;
    });
  }

  record(): TurnRecord[] {
    return this.read(() => recordOf(this.db));
  }

  events(from: number, to = from): GameEvent[] {
    return this.read(() => eventsOf(this.db, from, to));
  }

  commandsSince(turn: number): PastCommand[] {
    return this.read(() => commandsSince(this.db, turn));
  }

  history(limit = -1): History {
    return this.read(() => steps.historyOf(this.db, limit));
  }

  /** Applies commands as one step: all of them, or none. */
  run(commands: Commands, sending: Sending = {}): Result<Outcome> {
    return this.step(sending, (now) => [now, typeof commands === 'function' ? orRefuse(commands(now.game)) : commands]);
  }

  /** Plays on from a past turn's opening, as one step. Undo returns to the game as it was before. */
  branch(turn: number, plan: (opened: Game) => Result<Branch>, sending: Sending = {}): Result<Outcome> {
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

  /** JSON kept in the file, but outside its history. It keeps its identity until it changes. */
  note<T>(key: string): T | undefined {
    return this.read(() => {
      const text = sqlValue<string>(this.db, 'SELECT value FROM notes WHERE key = ?', key);
      if (text === undefined) return undefined;
      if (this.parsedNotes.get(key)?.text !== text) this.parsedNotes.set(key, { text, value: JSON.parse(text) });
      return this.parsedNotes.get(key)?.value as T;
    });
  }

  notes(): Map<string, unknown> {
    const keys = () => sql<{ key: string }>(this.db, 'SELECT key FROM notes').all();
    return this.read(() => new Map(keys().map(({ key }) => [key, this.note(key)])));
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

  /** One transaction, so that all that `work` reads is of the same moment. */
  read<T>(work: () => T): T {
    try {
      return this.db.inTransaction ? work() : this.db.transaction(work)();
    } catch (error) {
      throw new RefusalError(faultFrom(error, this.db.name).refusal);
    }
  }

  private present(): Point {
    return (this.known = pointAt(this.db, steps.presentStep(this.db).head, this.known));
  }

  private opening(turn: number): Result<Point> {
    const command = openingOf(this.db, turn);
    if (command !== undefined) return ok(pointAt(this.db, command, this.known));
    return refuse('no-such-turn', `There is no turn ${turn}: the game is at turn ${this.game().turn}.`);
  }

  private step(sending: Sending, plan: (now: Point) => [from: Point, commands: readonly Command[]]): Result<Outcome> {
    return this.write(() => {
      const earlier = sending.key === undefined ? undefined : steps.earlierOutcome(this.db, sending.key);
      if (earlier) return ok(earlier);
      const now = this.present();
      const { turn } = now.game;
      if (sending.turn !== undefined && sending.turn !== turn) {
        return refuse('stale', `That was meant for turn ${sending.turn}, but turn ${turn} is open.`);
      }
      const [from, commands] = plan(now);
      let point = from;
      const results = commands.map((command) => {
        const applied = orRefuse(apply(point.game, command));
        point = appendCommand(this.db, point, command, applied);
        return { events: applied.events, warnings: applied.warnings, told: applied.told };
      });
      const summary = sending.summary ?? summaryOf(commands, turn);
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
