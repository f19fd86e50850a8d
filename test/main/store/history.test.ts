import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkGame } from '../../../src/main/store/check';
import { GameFile } from '../../../src/main/store/game-file';
import { attempt } from '../../../src/main/system/refusal-error';
import { changesBetween, withChanges } from '../../../src/shared/base/core/changes';
import { present } from '../../../src/shared/base/core/result';
import { fileOf, plain, recordIn, reading, RESOLVE, scan, storedGame } from '../../support/game-files';
import { sampleGame, vesselIn } from '../../support/games';
import { legalCommand, seeded } from '../../support/random-play';

test.each([1, 2, 3, 4])('after any commands, undo and redo restore the game exactly (seed %i)', (seed) => {
  const random = seeded(seed);
  const file = fileOf(sampleGame(seed % 2 ? 'home-defence' : 'clock-face'));
  const games = [file.game()];
  let at = 0;
  for (let moves = 0; moves < 80; moves++) {
    const move = random(10);
    if (move < 2 && at > 0) {
      file.undo();
      at--;
    } else if (move === 2 && at < games.length - 1) {
      file.redo();
      at++;
    } else {
      const { command, after } = legalCommand(present(games[at], 'game'), random);
      file.run([command]);
      games.splice(++at, Infinity, after);
    }
    expect(plain(storedGame(file.path))).toStrictEqual(plain(games[at]));
  }
  for (; at > 0; at--) {
    reading(file.path, (other) => other.undo());
    expect(plain(file.game())).toStrictEqual(plain(games[at - 1]));
  }
  expect(attempt(() => file.undo())).toMatchObject({ refusal: { cause: 'nothing-to-undo' } });
  checkGame(file);
});

test.each([4000, 9001])('a turn of %i rolls, which takes several queries, is read back whole', (count) => {
  const start = sampleGame('home-defence');
  const detection = Array.from({ length: count }, (_, range) => ({ ...start.detection[0], range }));
  const game = { ...start, detection };
  expect(plain(storedGame(fileOf(game).path))).toStrictEqual(plain(game));
});

test('the changes between any two JSON objects turn one into the other, and leave the first alone', () => {
  const key = fc.constantFrom('a', 'b', 'c');
  const value = fc.anything({ key, values: [fc.integer({ min: 0, max: 2 }), fc.constant(null)], maxKeys: 3 });
  const object = fc.record({ inner: value });
  const property = fc.property(object, object, (before, after) => {
    const text = JSON.stringify(before);
    const changed = withChanges(before, plain(changesBetween(before, after)));
    return JSON.stringify(changed) === JSON.stringify(after) && JSON.stringify(before) === text;
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

describe('a step', () => {
  test('is all or nothing', () => {
    const file = fileOf();
    const before = file.game();
    expect(() => file.run([scan('Valiant', 1), RESOLVE, scan('Nobody', 1)])).toThrow('Nobody');
    expect(file.game()).toBe(before);
    expect(checkGame(file)).toEqual({ turn: 1, commands: 1 });
  });

  test('of several turns is one undo', async () => {
    const file = fileOf();
    expect(file.run([RESOLVE, RESOLVE, RESOLVE]).step.summary).toBe('Resolve turns 1 to 3');
    expect(recordIn(file.past()).map(({ opened }) => opened.turn)).toEqual([1, 2, 3, 4]);
    file.undo();
    expect(file.game().turn).toBe(1);
    expect(attempt(() => file.gameAt(2))).toMatchObject({ refusal: { cause: 'no-such-turn' } });
  });

  test('is refused for any turn but the open one', () => {
    const file = fileOf();
    file.run([RESOLVE], { turn: 1 });
    expect(attempt(() => file.run([RESOLVE], { turn: 1 }))).toMatchObject({ refusal: { cause: 'stale' } });
    expect(file.game().turn).toBe(2);
  });

  test('is undone by name only while it is the latest', () => {
    const file = fileOf();
    const { step } = file.run([scan('Valiant', 1)]);
    file.run([scan('Marauder', 2)]);
    expect(attempt(() => file.undo(step.id))).toMatchObject({
      refusal: { message: expect.stringContaining('Card for Marauder') },
    });
  });

  test('ends the chance to redo', () => {
    const file = fileOf();
    file.run([scan('Valiant', 1)]);
    file.undo();
    expect(file.history().redo?.summary).toBe('Card for Valiant');
    file.run([scan('Marauder', 2)]);
    expect(attempt(() => file.redo())).toMatchObject({ refusal: { cause: 'nothing-to-redo' } });
  });
});

test('a branch replaces the past, and one undo brings the old past back', async () => {
  const file = fileOf();
  file.run([scan('Valiant', 1), RESOLVE, scan('Valiant', 2), RESOLVE]);
  const before = plain(recordIn(file.past()));
  expect(before.flatMap(({ events }) => events)).toEqual(file.events(0, 9));
  const taken = file.past();
  const opening = taken.opening(2);
  const [branch] = file.branch(opening, { opened: opening.game, commands: [scan('Valiant', 3), RESOLVE] });
  // A branch that no step has taken up changes nothing.
  expect(plain(recordIn(file.past()))).toEqual(before);
  expect(() => checkGame(file)).not.toThrow();
  file.run([], { summary: 'Amend' }, branch);
  expect(file.commandsSince(2).map(({ command }) => command)).toEqual([scan('Valiant', 3), RESOLVE]);
  expect(vesselIn(storedGame(file.path), 'Valiant').lastMove?.card.scan).toBe(3);
  // An export that began before the branch goes on with the old past.
  expect(plain(recordIn(taken))).toEqual(before);
  file.undo();
  expect(plain(recordIn(file.past()))).toEqual(before);
  checkGame(file);
});

test("another process's card leaves the other vessels the same objects", () => {
  const file = fileOf();
  const before = file.game();
  GameFile.open(file.path).run([scan('Valiant', 1)]);
  expect(vesselIn(file.game(), 'Valiant').card).toEqual({ scan: 1 });
  expect(vesselIn(file.game(), 'Marauder')).toBe(vesselIn(before, 'Marauder'));
});

test('notes stand outside history, but inside a transaction', () => {
  const file = fileOf();
  file.run([RESOLVE]);
  file.saveNote('count', [1]);
  file.undo();
  const abandoned = () =>
    file.write(() => {
      file.saveNote('count', [2]);
      file.run([RESOLVE]);
      throw new Error('Changed my mind.');
    });
  expect(abandoned).toThrow('Changed my mind.');
  expect([file.note('count'), file.game().turn]).toEqual([[1], 1]);
});

test('the tables answer a plain query', () => {
  const file = fileOf();
  file.run([RESOLVE]);
  const query =
    "SELECT turns.turn, round(x) AS x FROM line JOIN turns ON command = id JOIN vessels USING (command) WHERE name = 'Valiant' ORDER BY 1";
  expect(file.db.prepare(query).all()).toEqual([
    { turn: 1, x: 0 },
    { turn: 2, x: 3 },
  ]);
});
