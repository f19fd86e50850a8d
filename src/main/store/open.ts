import { closeSync, existsSync, openSync, rmSync, statSync } from 'node:fs';
import { codeOf, messageOf } from '../system/errors';
import { withoutEnding } from '../system/game-name';
import { copyDatabase } from './copy';
import { damaged, explainingFaults, fault, faultOf } from './faults';
import { tablesChecksum, readGameRow } from './game-row';
import { setAsideStrayJournal } from './journal';
import { APPLICATION_ID, formatOf, migrate, MIGRATIONS } from './migrations';
import { closing, connect, makeDurable, type Database } from './sqlite';

function inspect(db: Database): void {
  const pragma = (name: string) => Number(db.pragma(name, { simple: true }));
  if (pragma('application_id') !== APPLICATION_ID || formatOf(db) < 1) throw fault('not-a-game');
  if (formatOf(db) > MIGRATIONS.length) throw fault('newer');
  // SQLite itself overlooks a cut within the last page.
  if (statSync(db.name).size < pragma('page_count') * pragma('page_size')) throw fault('truncated');
}

function keptCopyPath(path: string, format: number): string {
  for (let count = 1; ; count++) {
    const copy = `${withoutEnding(path)}.format-${format}${count > 1 ? `-${count}` : ''}.crgame`;
    if (!existsSync(copy)) return copy;
  }
}

/** The lock is taken before the copy is made, so that of two programs that open an old game only one copies it. */
function migrateKeepingCopy(db: Database): void {
  let copy: string | undefined;
  try {
    db.transaction(() => {
      if (formatOf(db) === MIGRATIONS.length) return;
      const path = (copy = keptCopyPath(db.name, formatOf(db)));
      // A connection cannot make a copy while it is in a transaction.
      closing(connect(db.name), (reader) => copyDatabase(reader, path));
      migrate(db);
    }).immediate();
  } catch (error) {
    if (copy !== undefined && existsSync(copy)) rmSync(copy);
    throw error;
  }
}

function migrateInMemory(file: Database): Database {
  const db = connect(file.serialize());
  file.close();
  db.transaction(migrate)(db);
  return db;
}

function migrated(db: Database, leaveAsItIs: boolean): Database {
  try {
    if (leaveAsItIs) return migrateInMemory(db);
    migrateKeepingCopy(db);
    return db;
  } catch (error) {
    if (!leaveAsItIs && faultOf(error) === 'read-only') return migrated(db, true);
    if (faultOf(error) || codeOf(error).startsWith('SQLITE_')) throw error;
    // Format 1 had no checksum on its notes, so damage there first shows as a note of the wrong shape.
    throw damaged(`it cannot be brought up to date (${messageOf(error)})`);
  }
}

/**
 * Opens a game's database. One of an older format is migrated, once a copy has been kept beside it. If it is read-only,
 * or is to be left as it is, that happens in memory.
 */
export const openDatabase = (path: string, { leaveAsItIs = false } = {}): Database =>
  explainingFaults(path, () => {
    const found = statSync(path, { throwIfNoEntry: false });
    if (!found?.isFile()) throw fault(found ? 'not-a-game' : 'missing');
    setAsideStrayJournal(path);
    let db = connect(path);
    try {
      db.transaction(inspect)(db);
      makeDurable(db);
      if (formatOf(db) < MIGRATIONS.length) db = migrated(db, leaveAsItIs);
      if (readGameRow(db).layout !== tablesChecksum(db)) throw damaged('its tables have been altered');
      return db;
    } catch (error) {
      db.close();
      // These few queries can fail in this way only if the tables are not the ones that were made.
      throw codeOf(error) === 'SQLITE_ERROR' ? damaged(`SQLite reports "${messageOf(error)}"`) : error;
    }
  });

/** Makes a game's database where no file is, and fills it in one transaction. A failure leaves no file. */
export const createDatabase = (path: string, fill: (db: Database) => void): Database =>
  explainingFaults(path, () => {
    closeSync(openSync(path, 'wx'));
    let db: Database | undefined;
    try {
      db = connect(path);
      // A vessel's row would leave much of a smaller page empty.
      db.pragma('page_size = 16384');
      makeDurable(db);
      db.transaction((empty: Database) => {
        migrate(empty);
        fill(empty);
      }).immediate(db);
      return db;
    } catch (error) {
      db?.close();
      rmSync(path, { force: true });
      throw error;
    }
  });
