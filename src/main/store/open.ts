import { closeSync, openSync, rmSync, statSync } from 'node:fs';
import { done, ok, type Result } from '../../shared/base/core/result';
import { withoutEnding } from '../system/game-name';
import { orRefuse } from '../system/refusal-error';
import { copyDatabase } from './copy';
import { fault, faultFrom } from './faults';
import { APPLICATION_ID, formatOf, migrate, MIGRATIONS } from './migrations';
import { connect, makeDurable, type Database } from './sqlite';

function inspect(db: Database, formats: number): Result<void> {
  const pragma = (name: string) => Number(db.pragma(name, { simple: true }));
  if (pragma('application_id') !== APPLICATION_ID) return fault('not-a-game', db.name);
  if (formatOf(db) > formats) return fault('newer', db.name);
  // SQLite itself overlooks a cut within the last page.
  if (statSync(db.name).size < pragma('page_count') * pragma('page_size')) return fault('truncated', db.name);
  return done;
}

/** Opens a game's database. One of an older format is copied beside itself, and then migrated. */
export function openDatabase(path: string, migrations = MIGRATIONS): Result<Database> {
  let db: Database | undefined;
  try {
    const found = statSync(path, { throwIfNoEntry: false });
    if (!found?.isFile()) return fault(found ? 'not-a-game' : 'missing', path);
    db = connect(path);
    orRefuse(db.transaction(inspect)(db, migrations.length));
    makeDurable(db);
    if (formatOf(db) < migrations.length) {
      copyDatabase(db, `${withoutEnding(path)}.format-${formatOf(db)}.crgame`);
      migrate(db, migrations);
    }
    return ok(db);
  } catch (error) {
    db?.close();
    return faultFrom(error, path);
  }
}

/** Makes a game's database where no file is, and fills it in one transaction. A failure leaves no file. */
export function createDatabase(path: string, fill: (db: Database) => void): Result<Database> {
  let db: Database | undefined;
  let created = false;
  try {
    closeSync(openSync(path, 'wx'));
    created = true;
    db = connect(path);
    // A vessel's row would leave much of a smaller page empty.
    db.pragma('page_size = 16384');
    makeDurable(db);
    db.transaction((empty: Database) => {
      migrate(empty, MIGRATIONS);
      fill(empty);
    }).immediate(db);
    return ok(db);
  } catch (error) {
    db?.close();
    if (created) rmSync(path, { force: true });
    return faultFrom(error, path);
  }
}
