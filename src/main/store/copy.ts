import { closeSync, fsyncSync, openSync, renameSync, rmSync } from 'node:fs';
import { done, type Result } from '../../shared/result';
import { faultFrom } from './faults';
import { sql, type Database } from './sqlite';

/** A whole copy, which appears under its name only once it is safely on the disk. */
export function copyDatabase(db: Database, path: string): void {
  const partial = `${path}.${process.pid}.partial`;
  try {
    rmSync(partial, { force: true });
    sql(db, 'VACUUM INTO ?').run(partial);
    const written = openSync(partial, 'r+');
    try {
      fsyncSync(written);
    } finally {
      closeSync(written);
    }
    renameSync(partial, path);
  } finally {
    rmSync(partial, { force: true });
  }
}

/** The same, with any trouble put into words. */
export function copyGame(db: Database, path: string): Result<void> {
  try {
    copyDatabase(db, path);
    return done;
  } catch (error) {
    return faultFrom(error, path);
  }
}
