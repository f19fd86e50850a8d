import { resolve } from 'node:path';
import type { GameEvent } from '../../shared/model/game/events';
import type { Game } from '../../shared/model/game/game';
import type { History, PastCommand } from '../../shared/model/game/history';
import { noSuchTurn } from '../../shared/model/game/look-up';
import { orRefuse } from '../system/refusal-error';
import { parsed } from './checked-rows';
import { eventsOf, pointAt, readCommand, type HistoryPoint } from './commands';
import { copyDatabase } from './copy';
import { explainingFaults } from './faults';
import { readGameRow } from './game-row';
import { keyedRows, readKeyed } from './keyed-rows';
import { lineSince, readLink, turnAfter, type Link } from './links';
import { openDatabase } from './open';
import { Past } from './past';
import { sql, type Database } from './sqlite';
import * as steps from './steps';

/** Captains, trails and every team's turn file ask for the same few turns. */
const OPENINGS_KEPT = 6;

/** Reads a `.crgame` file without loading the engine. Damage to anything that is read throws a `RefusalError`. */
export class GameReader {
  /** An absolute path. */
  readonly path: string;
  protected known: HistoryPoint | undefined;
  /** The game's id and the file's stamp, when it was last read or written. */
  protected id: string;
  protected stamp = '';
  /** What has been read of the things that can change. It holds until someone else changes the stamp. */
  protected readonly current = new Map<string, unknown>();
  private openings: readonly HistoryPoint[] = [];
  private readonly parsedNotes = new Map<string, { text: string; value: object }>();

  protected constructor(
    readonly db: Database,
    /** The path as it was given, which is the `place` of every refusal that is the file's fault. */
    readonly name: string,
  ) {
    this.path = resolve(name);
    this.id = readGameRow(db).id;
  }

  static open(path: string, options?: { leaveAsItIs: boolean }): GameReader {
    return new GameReader(openDatabase(path, options), path);
  }

  close(): void {
    this.db.close();
  }

  /** Writes a whole copy, in place of any file at the path. */
  copyTo(path: string): void {
    explainingFaults(path, () => copyDatabase(this.db, path));
  }

  /** The present game. It keeps its identity until a command changes it, in this process or another. */
  game(): Game {
    return this.present().game;
  }

  /** The game as a turn opened. */
  gameAt(turn: number): Game {
    return this.opening(turn).game;
  }

  /** The open turn as it stands, or an earlier one as it opened. */
  gameOn(turn?: number): Game {
    return turn === undefined || turn === this.game().turn ? this.game() : this.gameAt(turn);
  }

  /** The game with all of a turn's cards in: at the moment of its Resolve, or as it stands if the turn is open. */
  gameAtResolve(turn: number): Game {
    return this.inHistory((head) => {
      const last = lineSince(this.db, head, turn).findLast((link) => turnAfter(link) === turn);
      return pointAt(this.db, last ?? orRefuse(noSuchTurn(turn, this.game())), [this.known, ...this.openings]).game;
    });
  }

  past(): Past {
    return new Past(this.db, this.name, this.present());
  }

  events(from: number, to = from, except?: GameEvent['type']): GameEvent[] {
    const events = this.inHistory((head) => eventsOf(this.db, lineSince(this.db, head, from), from, to));
    return events.filter(({ type }) => type !== except);
  }

  commandsSince(from: number): PastCommand[] {
    return this.inHistory((head) =>
      lineSince(this.db, head, from).flatMap((link) => {
        const command = link.turn >= from && readCommand(this.db, link);
        return command ? { turn: link.turn, command } : [];
      }),
    );
  }

  /** The highest id of any step, whether or not it has been undone. */
  lastStep(): number {
    return this.read(() => readGameRow(this.db).last_step);
  }

  history(limit = -1): History {
    return this.read(() => steps.historyOf(this.db, limit));
  }

  /** JSON kept in the file, but outside its history. It keeps its identity until it changes. */
  note(key: string): object | undefined {
    return this.remembered(`note ${key}`, () => {
      const text = readKeyed<{ value: string }>(this.db, 'notes', key)?.value;
      if (text === undefined) return undefined;
      if (this.parsedNotes.get(key)?.text !== text) {
        this.parsedNotes.set(key, { text, value: parsed<object>(text) });
      }
      return this.parsedNotes.get(key)?.value;
    });
  }

  noteKeys(prefix: string): readonly string[] {
    return this.remembered(`keys ${prefix}`, () => Array.from(keyedRows(this.db, 'notes', prefix), ({ key }) => key));
  }

  /** It changes with every write by any process, and when the file is replaced. */
  version(): string {
    return this.read(() => this.stamp);
  }

  /** Runs `work` in one transaction, so that all that it reads is of the same moment. */
  read<T>(work: () => T): T {
    return explainingFaults(this.name, () => (this.db.inTransaction ? work() : this.transaction('deferred', work)));
  }

  protected transaction<T>(kind: 'deferred' | 'immediate', work: () => T): T {
    // SQLite trusts the pages that it holds if the file has had as many commits as before, which a copy may have had.
    sql(this.db, 'PRAGMA shrink_memory').run();
    const transaction = this.db.transaction(() => {
      const { id, stamp } = readGameRow(this.db);
      if (stamp !== this.stamp) this.current.clear();
      [this.id, this.stamp] = [id, stamp];
      return work();
    });
    return transaction[kind]();
  }

  protected present(): HistoryPoint {
    return (this.known = this.inHistory((head) => pointAt(this.db, head, [this.known])));
  }

  protected opening(turn: number): HistoryPoint {
    const point = this.inHistory<HistoryPoint>((head) => {
      const [first] = lineSince(this.db, head, turn);
      if (!first || turnAfter(first) !== turn) return orRefuse(noSuchTurn(turn, this.game()));
      return pointAt(this.db, first, [...this.openings, this.known]);
    });
    this.openings = [point, ...this.openings.filter((read) => read !== point)].slice(0, OPENINGS_KEPT);
    return point;
  }

  /** History is only appended to, so once its head is known it is read with no lock that would hold up a writer. */
  private inHistory<T>(work: (head: Link) => T): T {
    const head = this.remembered('head', () => readLink(this.db, steps.presentStep(this.db).head));
    return explainingFaults(this.name, () => work(head));
  }

  private remembered<T>(what: string, read: () => T): T {
    return this.read(() => {
      if (!this.current.has(what)) this.current.set(what, read());
      return this.current.get(what) as T;
    });
  }
}
