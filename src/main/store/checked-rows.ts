import { hash } from 'node:crypto';
import { damaged } from './faults';
import { sql, type Database } from './sqlite';

// SQLite checks the shape of its pages, but would not notice a changed figure or a lost row. So every row is written
// and read here, with a checksum.

export const checksumOf = (value: unknown): string => hash('sha256', JSON.stringify(value)).slice(0, 16);

type Value = string | number | null;
export type Row = Readonly<Record<string, Value>>;

/** The tables whose rows each have a `checksum`, and their other columns. */
const RECORDS = {
  game: ['id', 'step', 'last_step', 'layout', 'stamp'],
  steps: ['id', 'previous', 'head', 'turn', 'at', 'summary'],
  commands: ['id', 'parent', 'parent_checksum', 'turn', 'type', 'body', 'changes', 'contents'],
  notes: ['key', 'next', 'value'],
  keys: ['key', 'next', 'id', 'scope', 'outcome', 'refusal'],
};

/** The tables in which a command has a list of rows, and their columns besides `command`. A list has one checksum. */
const LISTS = {
  events: ['place', 'body'],
  turns: ['turn', 'state'],
  vessels: ['place', 'state'],
  tracks: [
    ...['place', 'team', 'vessel', 'name', 'ally', 'seen', 'since', 'x', 'y', 'z'],
    ...['estimate_x', 'estimate_y', 'estimate_z', 'speed', 'bearing', 'elevation', 'kind', 'more'],
  ],
  detection: ['place', 'team', 'observer', 'target', 'range', 'reach', 'chance', 'tracked', 'roll', 'detected', 'more'],
};

export type RecordTable = keyof typeof RECORDS;
export type ListTable = keyof typeof LISTS;

export const RECORD_TABLES = Object.keys(RECORDS) as RecordTable[];
export const LIST_TABLES = Object.keys(LISTS) as ListTable[];

export type Checked<T> = T & { readonly checksum: string };

/** SQLite would store half of a surrogate pair as something else, and the checksum would then be false. */
const storable = (value: Value = null): Value => (typeof value === 'string' ? value.toWellFormed() : value);

const insertInto = (db: Database, verb: string, table: string, columns: readonly string[]) =>
  sql(db, `${verb} INTO ${table} (${columns.join()}) VALUES (${columns.map(() => '?').join()})`);

/** Replaces the row that has the same id or key, if there is one. Gives the checksum. */
export function writeRecord(db: Database, table: RecordTable, row: object): string {
  const values = RECORDS[table].map((column) => storable((row as Row)[column]));
  const checksum = checksumOf(values);
  if (table === 'game') sql(db, 'DELETE FROM game').run();
  insertInto(db, 'REPLACE', table, [...RECORDS[table], 'checksum']).run(values, checksum);
  return checksum;
}

/** The first row that a clause finds, which must be there. */
export function readRecord<T>(
  db: Database,
  table: RecordTable,
  what: string,
  clause = '',
  ...values: Value[]
): Checked<T> {
  const row = sql<Row>(db, `SELECT * FROM ${table} ${clause} LIMIT 1`).get(...values);
  if (!row) throw damaged(`${what} is missing`);
  const stored = RECORDS[table].map((column) => row[column]);
  if (row.checksum !== checksumOf(stored)) throw damaged(`${what} has been altered`);
  return row as Checked<T>;
}

export function readById<T>(db: Database, table: 'steps' | 'commands', id: number): Checked<T> {
  const what = `${table === 'steps' ? 'step' : 'command'} ${id}`;
  const row = readRecord<T & { id: number }>(db, table, what, 'WHERE id = ?', id);
  if (row.id !== id) throw damaged(`${what} is missing`);
  return row;
}

/** The checksum of each of a command's lists that is not empty. */
export type Contents = Partial<Record<ListTable, string>>;

const checksumOfList = (rows: readonly Value[][]) => (rows.length > 0 ? checksumOf(rows) : undefined);

export function writeLists(db: Database, command: number, lists: Partial<Record<ListTable, readonly Row[]>>): Contents {
  const contents: Contents = {};
  for (const table of LIST_TABLES) {
    const rows = (lists[table] ?? []).map((row, place) =>
      LISTS[table].map((column) => (column === 'place' ? place : storable(row[column]))),
    );
    const insert = insertInto(db, 'INSERT', table, ['command', ...LISTS[table]]);
    for (const values of rows) insert.run(command, values);
    contents[table] = checksumOfList(rows);
  }
  return contents;
}

/** A writer has to wait for each query, so a crowded turn's 60,000 tracks are read by many short ones. */
const ROWS_AT_ONCE = 4000;

function valuesIn(db: Database, table: ListTable, command: number): Value[][] {
  const query = `SELECT ${LISTS[table].join()} FROM ${table} WHERE command = ? ORDER BY 1 LIMIT ${ROWS_AT_ONCE} OFFSET ?`;
  const rows: Value[][] = [];
  for (let offset = 0; offset === rows.length; offset += ROWS_AT_ONCE) {
    rows.push(...sql<Value[]>(db, query).raw().all(command, offset));
  }
  return rows;
}

export const contentsAsStored = (db: Database, command: number): Contents =>
  Object.fromEntries(LIST_TABLES.map((table) => [table, checksumOfList(valuesIn(db, table, command))]));

interface ListOwner {
  readonly id: number;
  readonly contents: Contents;
}

export function verifyList(db: Database, table: ListTable, { id, contents }: ListOwner): Value[][] {
  const rows = valuesIn(db, table, id);
  if (checksumOfList(rows) !== contents[table]) throw damaged(`what command ${id} stored has been altered`);
  return rows;
}

export function readList(db: Database, table: ListTable, command: ListOwner): Row[] {
  if (!command.contents[table]) return [];
  return verifyList(db, table, command).map((values) => {
    const row: Record<string, Value> = {};
    LISTS[table].forEach((column, index) => (row[column] = values[index] ?? null));
    return row;
  });
}

/** The JSON in a row that has passed its checksum. Its shape was checked before it was written. */
export const parsed = <T>(text: unknown): T => JSON.parse(String(text)) as T;
