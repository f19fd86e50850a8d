import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { checkGame } from '../../../src/main/store/check';
import { formatOf, MIGRATIONS } from '../../../src/main/store/migrations';
import { openDatabase } from '../../../src/main/store/open';
import { cliOk, tempFolder } from '../../support/cli';
import { fileOf, reading, RESOLVE, storedGame } from '../../support/game-files';
import { must } from '../../support/games';

const FIXTURES = join(import.meta.dirname, '..', '..', 'fixtures', 'formats');

// Never make these again: they stand for the games that referees already have.
test.each(MIGRATIONS.map((_, index) => index + 1))('a game of format %i opens whole, and plays on', async (format) => {
  const path = join(tempFolder(), 'old.crgame');
  copyFileSync(join(FIXTURES, `format-${format}.crgame`), path);
  const expected = JSON.parse(readFileSync(join(FIXTURES, `format-${format}.json`), 'utf8')) as object;
  reading(path, (file) => {
    must(checkGame(file));
    expect({
      game: file.game(),
      record: file.record(),
      history: file.history(),
      notes: [...file.notes()],
    }).toMatchObject(expected);
    must(file.redo());
    must(file.run([RESOLVE]));
  });
  expect(await cliOk(['sheets', path])).toContain('Valiant');
  reading(path, (file) => {
    for (const { id } of file.history().steps) must(file.undo(id));
    expect(file.game().turn).toBe(1);
  });
});

test('an older file is copied before it is migrated', () => {
  const file = fileOf();
  const before = file.game();
  file.close();
  const db = must(openDatabase(file.path, [...MIGRATIONS, 'CREATE TABLE later (id INTEGER)']));
  expect([formatOf(db), db.prepare('SELECT * FROM later').all()]).toEqual([MIGRATIONS.length + 1, []]);
  expect(storedGame(join(dirname(file.path), `game.format-${MIGRATIONS.length}.crgame`))).toEqual(before);
});

test('a migration that fails leaves the file as it was', () => {
  const file = fileOf();
  file.close();
  const before = readFileSync(file.path);
  expect(openDatabase(file.path, [...MIGRATIONS, 'DROP TABLE notes', 'NOT SQL']).ok).toBe(false);
  expect(readFileSync(file.path).equals(before)).toBe(true);
  expect(readdirSync(dirname(file.path))).toHaveLength(2);
});
