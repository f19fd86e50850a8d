import { randomUUID } from 'node:crypto';
import { fsyncSync, rmSync } from 'node:fs';
import { renameNow } from '../system/rename';
import { LIST_TABLES } from './checked-rows';
import { giveOwnCounter, withFile } from './journal';
import { formatOf } from './migrations';
import { sql, sqlValue, type Database } from './sqlite';

/** The last step and the last command that a copy of a game holds. */
export interface Extent {
  readonly step: number;
  readonly command: number;
}

/** A name for a copy until it is whole. */
export const partialPath = (path: string): string => `${path}.${randomUUID().slice(0, 8)}.partial`;

/** Gives a finished copy its name, once it is safely on the disk. */
export function putInPlace(partial: string, path: string): void {
  withFile(partial, 'r+', (written) => {
    giveOwnCounter(written);
    fsyncSync(written);
  });
  renameNow(partial, path);
}

export function copyWhole(db: Database, path: string): void {
  // SQLite would fill the game's cache and another as large, with pages that it uses once. A negative size is in KiB.
  const usual = Number(db.pragma('cache_size', { simple: true }));
  db.pragma('cache_size = -1000');
  try {
    sql(db, 'VACUUM INTO ?').run(path);
  } finally {
    db.pragma(`cache_size = ${usual}`);
  }
}

export function copyDatabase(db: Database, path: string): void {
  const partial = partialPath(path);
  try {
    copyWhole(db, partial);
    putInPlace(partial, path);
  } finally {
    rmSync(partial, { force: true });
  }
}

function copyNewRows(db: Database): Extent {
  const lastShared = (table: string) =>
    db
      .prepare<[], number>(
        `SELECT id FROM (SELECT id, checksum FROM older.${table} ORDER BY id DESC LIMIT 1) JOIN main.${table} USING (id, checksum)`,
      )
      .pluck()
      .get();
  const isSameFormat = db.pragma('older.user_version', { simple: true }) === formatOf(db);
  const [step, command] = isSameFormat ? [lastShared('steps'), lastShared('commands')] : [];
  if (step === undefined || command === undefined) throw new Error('The copy has another past.');
  function copy(table: string, condition: string): void {
    const columns = sqlValue<string>(db, 'SELECT group_concat(name) FROM pragma_table_info(?)', table);
    db.exec(`INSERT INTO older.${table} SELECT ${columns} FROM main.${table} WHERE ${condition}`);
  }
  copy('steps', `id > ${step}`);
  copy('commands', `id > ${command}`);
  for (const table of LIST_TABLES) copy(table, `command > ${command}`);
  for (const table of ['game', 'notes', 'keys']) {
    db.exec(`DELETE FROM older.${table} WHERE checksum NOT IN (SELECT checksum FROM main.${table})`);
    copy(table, `checksum NOT IN (SELECT checksum FROM older.${table})`);
  }
  return { step, command };
}

/**
 * Adds to an older copy of the same game what has happened since, which costs little more at turn 200 than at turn 20.
 * Gives how much it held before.
 */
export function bringUpToDate(db: Database, older: string): Extent {
  db.prepare('ATTACH ? AS older').run(older);
  try {
    return db.transaction(copyNewRows)(db);
  } finally {
    db.exec('DETACH older');
  }
}
