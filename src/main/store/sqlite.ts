import type Sqlite from 'better-sqlite3';
import { openWithDriver } from './driver';

export type Database = Sqlite.Database;

// The wait is long enough for a queue of other writers on a slow disk.
const WAIT_FOR_LOCK_MS = 30_000;

export const connect = (path: string): Database =>
  openWithDriver(path, { fileMustExist: true, timeout: WAIT_FOR_LOCK_MS });

/** With the rollback journal, FULL can still lose the last commit in a power cut. */
export function makeDurable(db: Database): void {
  db.exec('PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA trusted_schema = OFF');
}

const prepared = new WeakMap<Database, Map<string, Sqlite.Statement>>();

/** A statement, prepared once for each connection. */
export function sql<Row = unknown>(db: Database, text: string): Sqlite.Statement<unknown[], Row> {
  const known = prepared.get(db) ?? new Map<string, Sqlite.Statement>();
  const statement = known.get(text) ?? db.prepare(text);
  prepared.set(db, known.set(text, statement));
  return statement as Sqlite.Statement<unknown[], Row>;
}

/** The first column of a query's first row. */
export function sqlValue<T>(db: Database, text: string, ...parameters: unknown[]): T | undefined {
  const row = sql<Record<string, T | null>>(db, text).get(...parameters);
  return (row && Object.values(row)[0]) ?? undefined;
}

const PAGE = 1000;

/** The number of rows that a command has in a table, whose places count from 0. */
export const rowCount = (db: Database, table: string, command: number): number =>
  (sqlValue<number>(db, `SELECT max(place) FROM ${table} WHERE command = ?`, command) ?? -1) + 1;

/**
 * A command's rows in a table, a page at a time. They never change, so no transaction need span the pages. With
 * a condition, a page may be empty.
 */
export function* pagesOf<Row>(
  db: Database,
  table: string,
  columns: string,
  command: number,
  [condition, ...values]: readonly [condition: string, ...values: unknown[]] = ['TRUE'],
): Generator<Row[]> {
  const count = rowCount(db, table, command);
  const where = `command = ? AND place BETWEEN ? AND ? AND ${condition}`;
  const page = sql<Row>(db, `SELECT ${columns} FROM ${table} WHERE ${where} ORDER BY place`).raw();
  for (let from = 0; from < count; from += PAGE) yield page.all(command, from, from + PAGE - 1, ...values);
}
