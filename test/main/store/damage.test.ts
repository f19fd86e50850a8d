import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { backUp } from '../../../src/main/store/backups';
import { checkGame } from '../../../src/main/store/check';
import { GameFile } from '../../../src/main/store/game-file';
import { answerTo } from '../../../src/main/store/keys';
import { latestSoundBackup, restoreBackup } from '../../../src/main/store/restore';
import { attempt } from '../../../src/main/system/refusal-error';
import { present } from '../../../src/shared/base/core/result';
import { cli, tempFolder } from '../../support/cli';
import { alter, fileOf, notesIn, reading, RESOLVE, scan } from '../../support/game-files';
import { ownHome } from '../../support/home';
import { oldGame } from '../../support/old-games';
import { seeded, type Random } from '../../support/random-play';

const PAGE = 16_384;

/** Everything that a file can be asked, and then some play. The game is at turn 3, with a Resolve to redo. */
const QUESTIONS: readonly ((file: GameFile) => unknown)[] = [
  (file) => file.game(),
  checkGame,
  (file) => [file.history(), file.lastStep()],
  ...['room', 'stations', 'bridge:Blue', 'unwritten'].map((key) => (file: GameFile) => file.note(key)),
  (file) => [...notesIn(file)],
  ...[1, 2, 3].map((turn) => (file: GameFile) => [file.gameAt(turn), file.gameAtResolve(turn), file.events(turn)]),
  (file) => file.commandsSince(1),
  (file) => file.read(() => ['resolve-1', 'resolve-2', 'unused'].map((key) => answerTo(file.db, 'step', key))),
  (file) => file.read(() => answerTo(file.db, 'team:Green', 'green-message')),
  (file) => file.write(() => [file.redo(), file.game(), file.undo()]),
  (file) => file.write(() => [file.run([RESOLVE]).events, file.game(), file.undo().id, file.game()]),
];

const answersOf = (file: GameFile) => QUESTIONS.map((ask) => attempt(() => JSON.stringify(ask(file))));

/** Most of a page can be empty, so this takes a byte that is in use. */
function flipBit(bytes: Buffer, random: Random, choose: () => number): string {
  let at = choose();
  while (bytes[at] === 0) at = choose();
  bytes.writeUInt8(bytes.readUInt8(at) ^ (1 << random(8)), at);
  return `a bit of byte ${at}`;
}

const DAMAGE: readonly ((bytes: Buffer, random: Random) => string)[] = [
  (bytes, random) => flipBit(bytes, random, () => random(bytes.length)),
  // Every page gets its share, though the steps and the notes are a small part of the bytes.
  (bytes, random) => {
    const start = PAGE * random(bytes.length / PAGE);
    return flipBit(bytes, random, () => start + random(PAGE));
  },
  // A page starts with the count and the places of its rows.
  (bytes, random) => flipBit(bytes, random, () => PAGE * random(bytes.length / PAGE) + random(40)),
  // SQLite itself reads some of the JSON, and fails in its own way where that is broken.
  (bytes, random) => {
    const marks = Array.from(bytes.toString('latin1').matchAll(/":/g), ({ index }) => index);
    return flipBit(bytes, random, () => present(marks[random(marks.length)], 'mark') + random(2));
  },
  (bytes, random) => {
    const size = [512, PAGE][random(2)] ?? PAGE;
    const at = size * random(bytes.length / size);
    bytes.fill(0, at, at + size);
    return `${size} bytes from ${at}`;
  },
];

test('whatever is damaged, each answer is right, or a refusal that leads to a sound backup', async () => {
  ownHome();
  const path = oldGame('second-release');
  const sound = GameFile.open(path);
  sound.db.exec('VACUUM');
  expect(await backUp(sound)).toEqual([]);
  const bytes = readFileSync(path);
  const right = answersOf(sound);
  sound.close();
  expect(right.filter(({ ok }) => !ok)).toEqual([]);

  const random = seeded('damage');
  const trials = Number(process.env.DAMAGE_TRIALS ?? 100);
  let noticed = 0;
  for (let trial = 0; trial < trials; trial++) {
    const spoilt = Buffer.from(bytes);
    const what = present(DAMAGE[trial % DAMAGE.length], 'damage')(spoilt, random);
    writeFileSync(path, spoilt);
    const opened = attempt(() => GameFile.open(path));
    if (opened.ok) {
      const file = opened.value;
      const warnings = await backUp(file);
      const isPlayable = attempt(() => file.write(() => undefined)).ok;
      expect(isPlayable, `${what}: play goes on just if it was backed up`).toBe(warnings.length === 0);
    }
    const answers = opened.ok ? answersOf(opened.value) : [opened];
    if (opened.ok) opened.value.close();
    for (const [index, answer] of answers.entries()) {
      const expected = answer.ok
        ? right[index]
        : { refusal: { place: path, message: expect.stringMatching(/restore/) } };
      expect(answer, `${what}, question ${index}`).toMatchObject(present(expected, 'answer'));
    }
    if (answers.every(({ ok }) => ok)) continue;
    noticed++;
    const restored = join(tempFolder(), 'restored.crgame');
    restoreBackup(
      latestSoundBackup(path, () => expect.unreachable(`${what} spoilt a backup`)),
      restored,
    );
    expect(
      reading(restored, (file) => JSON.stringify(file.game())),
      what,
    ).toBe(right[0]?.ok && right[0].value);
  }
  expect(noticed).toBeGreaterThan(trials / 2);
}, 600_000);

test.each<[string, (file: GameFile) => unknown]>([
  [`UPDATE vessels SET state = json_set(state, '$.position[0]', 970) WHERE command = 3`, (file) => file.game()],
  [`UPDATE tracks SET x = x + 1e-9 WHERE command = 3`, (file) => file.game()],
  ['DELETE FROM detection WHERE command = 3', (file) => file.game()],
  ['UPDATE game SET step = 1', (file) => file.game()],
  ['UPDATE steps SET head = 2 WHERE id = 2', (file) => file.game()],
  ['UPDATE commands SET parent = 1 WHERE id = 3', (file) => file.gameAtResolve(1)],
  ['DELETE FROM steps WHERE id = 3', (file) => file.history()],
  ['DELETE FROM events', (file) => file.events(1, 2)],
  [`UPDATE notes SET value = '{}' WHERE key = 'room'`, (file) => file.note('room')],
  [`DELETE FROM notes WHERE key = 'room'`, (file) => file.note('room')],
  ['DELETE FROM notes', (file) => file.noteKeys('r')],
  ['ALTER TABLE vessels RENAME state TO stale', (file) => file.game()],
])('%s is noticed by whatever reads it, and by a check', (statement, read) => {
  const file = fileOf();
  file.run([scan('Valiant', 3), RESOLVE]);
  file.run([RESOLVE]);
  file.undo();
  file.saveNote('room', { seal: 'sealed' });
  file.close();
  alter(file.path, statement);
  for (const ask of [read, checkGame]) {
    expect(attempt(() => reading(file.path, ask))).toMatchObject({ refusal: { cause: 'damaged', place: file.path } });
  }
});

test('the present game is read without its earlier turns', () => {
  const file = fileOf();
  file.run([RESOLVE, RESOLVE]);
  alter(
    file.path,
    'DELETE FROM commands WHERE id < 3; DELETE FROM vessels WHERE command < 3; DELETE FROM steps WHERE id < 2',
  );
  expect(reading(file.path, (other) => other.game().turn)).toBe(3);
});

test('half of a surrogate pair is not taken for damage', () => {
  const file = fileOf();
  file.run([RESOLVE], { summary: 'Resolve \ud83d' });
  file.saveNote('bridge:\ud83d', [1]);
  expect(reading(file.path, (other) => [checkGame(other).turn, other.note('bridge:\ud83d')])).toEqual([2, [1]]);
});

test.each([
  `UPDATE vessels SET state = json_set(state, '$.position[0]', 970) WHERE command = 1`,
  'UPDATE steps SET previous = 2 WHERE id = 5',
  'UPDATE game SET step = 99',
  `UPDATE notes SET value = '{' WHERE key = 'room'`,
])('an old game is not migrated after %s', async (statement) => {
  const path = oldGame('second-release');
  alter(path, statement);
  const before = readFileSync(path);
  expect(await cli(['state', path])).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('damaged'),
  });
  expect(readFileSync(path).equals(before)).toBe(true);
});
