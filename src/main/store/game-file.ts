import { randomBytes } from 'node:crypto';
import { statSync } from 'node:fs';
import type { Refusal } from '../../shared/base/core/result';
import { apply } from '../../shared/engine/apply';
import type { Applied, Command, PlayedCommand } from '../../shared/model/game/command';
import type { Game } from '../../shared/model/game/game';
import { summaryOf, type Outcome, type Step } from '../../shared/model/game/history';
import { wrongTurn } from '../../shared/model/game/look-up';
import { orRefuse, RefusalError, throwRefusal } from '../system/refusal-error';
import { realPath, type Source } from './backup-folders';
import { appendCommand, type HistoryPoint, type Played } from './commands';
import { explainingFaults, fault } from './faults';
import { GameReader } from './game-reader';
import { tablesChecksum, readGameRow, writeGameRow } from './game-row';
import { writeKeyed } from './keyed-rows';
import { createDatabase, openDatabase } from './open';
import { flawInPlayed } from './shapes';
import { sqlValue, type Database } from './sqlite';
import * as steps from './steps';

export interface StepOptions {
  /** The turn that the sender believes to be open. */
  readonly turn?: number;
  /** The history shows this in place of a summary made from the commands. */
  readonly summary?: string;
}

/** A turn's opening, adjusted, and all the commands that now follow it. */
export interface Branch {
  readonly opened: Game;
  readonly commands: readonly Command[];
}

/** Each command is applied only as it is reached, so that one game at a time is in memory. */
function* playing(game: Game, commands: readonly Command[]): Iterable<PlayedCommand> {
  let now = game;
  for (const command of commands) {
    const applied = orRefuse(apply(now, command));
    now = applied.game;
    yield { command, ...applied };
  }
}

/** Reading trusts whatever has the right checksum, so only what has the right shape is given one. */
function append(db: Database, parent: HistoryPoint | undefined, played: Played): HistoryPoint {
  const flaw = flawInPlayed(played, parent?.game);
  if (flaw) throw new Error(`The result cannot be stored, so nothing was changed: ${flaw}.`);
  return appendCommand(db, parent, played);
}

/** Gives whether the note is new. */
const writeNote = (db: Database, key: string, value: unknown): boolean =>
  writeKeyed(db, 'notes', key, { value: JSON.stringify(value) });

const rowsChanged = (db: Database) => sqlValue<number>(db, 'SELECT total_changes()');

/** One open `.crgame` file. Every write is one transaction, and a refusal is thrown. */
export class GameFile extends GameReader {
  private readonly place = realPath(this.path);
  private damage: Refusal | undefined;
  private readonly inode = statSync(this.path).ino;
  private readonly listeners = new Set<(version: string) => void>();

  static create(path: string, start: Pick<Applied, 'game' | 'events'>, notes: object = {}): GameFile {
    let known: HistoryPoint | undefined;
    const db = createDatabase(path, (empty) => {
      writeGameRow(empty, { id: randomBytes(6).toString('hex'), step: 0, last_step: 0, layout: tablesChecksum(empty) });
      known = append(empty, undefined, { ...start, command: { type: 'new' } });
      steps.appendStep(empty, { previous: null, head: known.command.id, turn: start.game.turn, summary: 'New game' });
      for (const [key, value] of Object.entries(notes)) writeNote(empty, key, value);
    });
    const file = new GameFile(db, path);
    file.known = known;
    return file;
  }

  static override open(path: string, options?: { leaveAsItIs: boolean }): GameFile {
    return new GameFile(openDatabase(path, options), path);
  }

  /** Applies commands as one step: all of them, or none. Undo returns to the present game, even `from` a branch. */
  run(commands: readonly Command[], options: StepOptions = {}, from?: HistoryPoint): Outcome {
    return this.write(() => this.record(playing(from?.game ?? this.game(), commands), options, from));
  }

  /** Stores as one step commands that have been applied already, to the present game or to the one `from` a branch. */
  record(played: Iterable<PlayedCommand>, options: StepOptions, from?: HistoryPoint): Outcome {
    return this.write(() => {
      const now = this.present();
      const { turn } = now.game;
      if (options.turn !== undefined && options.turn !== turn) orRefuse(wrongTurn(options.turn, turn));
      let point = from ?? now;
      const results = Array.from(played, ({ game, ...result }) => {
        point = append(this.db, point, { ...result, game });
        return result;
      });
      const commands = results.map(({ command }) => command);
      const events = results.flatMap((result) => result.events);
      const summary = options.summary ?? summaryOf(commands, now.game, events);
      const previous = steps.presentStep(this.db).id;
      const outcome: Outcome = {
        step: steps.appendStep(this.db, { previous, head: point.command.id, turn, summary }),
        turn: point.game.turn,
        events,
        warnings: results.flatMap(({ warnings }) => warnings),
        told: results.flatMap(({ told }) => told),
        repeated: false,
      };
      this.known = point;
      this.current.delete('head');
      return outcome;
    });
  }

  /**
   * Plays on from a past turn's opening, and gives the game at the end of each part that it has written. Each turn has a
   * transaction of its own, so that other writers wait for no more. None of it counts until `run` goes on `from` it.
   */
  *branch(opening: HistoryPoint, { opened, commands }: Branch): Generator<HistoryPoint> {
    let point = opening;
    const unwritten: Played[] = [{ command: { type: 'amend' }, game: opened, events: [] }];
    const write = () => {
      for (const played of unwritten.splice(0)) point = append(this.db, point, played);
      return point;
    };
    for (const played of playing(opened, commands)) {
      unwritten.push(played);
      if (played.command.type === 'resolve') yield this.write(write);
    }
    if (unwritten.length > 0) yield this.write(write);
  }

  /** Given an `id`, it undoes that step only if it is still the latest. */
  undo(id?: number): Step {
    return this.write(() => {
      const step = steps.presentStep(this.db);
      if (step.previous === null) throwRefusal('nothing-to-undo', 'There is nothing to undo.');
      if (id !== undefined && id !== step.id) {
        throwRefusal('stale', `Nothing was undone, because the latest command is now "${step.summary}".`);
      }
      this.moveTo(step.previous);
      return steps.withoutLinks(step);
    });
  }

  redo(id?: number): Step {
    return this.write(() => {
      const step = steps.undoneStep(this.db);
      if (!step) throwRefusal('nothing-to-redo', 'There is nothing to redo.');
      if (id !== undefined && id !== step.id) {
        throwRefusal('stale', `Nothing was redone, because the next command is now "${step.summary}".`);
      }
      this.moveTo(step.id);
      return steps.withoutLinks(step);
    });
  }

  saveNote(key: string, value: object): void {
    this.write(() => {
      if (writeNote(this.db, key, value)) this.current.clear();
      else this.current.delete(`note ${key}`);
    });
  }

  /** The listener hears of this process's commits, and not of another's. */
  onCommit(listener: (version: string) => void): void {
    this.listeners.add(listener);
  }

  /** Whether the file has been moved or removed since it was opened. */
  isGone(): boolean {
    return statSync(this.path, { throwIfNoEntry: false })?.ino !== this.inode;
  }

  /** Whose backups this file's are. */
  get source(): Source {
    return { id: this.id, path: this.place };
  }

  /** Every later write is given this refusal. */
  stopPlay(damage: Refusal): void {
    this.damage = damage;
  }

  /** Runs `work` in one immediate transaction. A refusal takes back every write that it made. */
  write<T>(work: () => T): T {
    if (this.damage) throw new RefusalError(this.damage);
    const before = this.known;
    const value = explainingFaults(this.name, () => {
      if (!this.db.open) throw fault('closed');
      if (this.db.memory) throw fault('read-only');
      if (this.isGone()) throw fault('removed');
      try {
        if (this.db.inTransaction) return this.db.transaction(work)();
        return this.transaction('immediate', () => this.stamping(work));
      } catch (error) {
        this.known = before;
        this.current.clear();
        throw error;
      }
    });
    if (!this.db.inTransaction) for (const listener of this.listeners) listener(this.stamp);
    return value;
  }

  private stamping<T>(work: () => T): T {
    const before = rowsChanged(this.db);
    const value = work();
    if (rowsChanged(this.db) !== before) this.stamp = writeGameRow(this.db, readGameRow(this.db));
    return value;
  }

  private moveTo(step: number): void {
    writeGameRow(this.db, { ...readGameRow(this.db), step });
    this.current.delete('head');
  }
}
