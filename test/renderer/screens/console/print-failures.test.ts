import { expect, test } from 'vitest';
import {
  failuresAfter,
  type Printable,
  type PrintFailure,
} from '../../../../src/renderer/screens/console/print/failures';
import { ok, refuse } from '../../../../src/shared/base/core/result';

const PLAYERS = ['Blue', 'Green', 'Gold'];
const JAM = refuse('print-failed', 'Jammed.');
const PILE = { kind: 'sheets', turn: 2, due: true } as const;

function after(failures: PrintFailure[], request: Printable, queued: string[], failed: string[] = [], path = 'game') {
  const jobs = [
    ...queued.map((team) => ({ team, pages: 1 })),
    ...failed.map((team) => ({ team, pages: 1, refusal: JAM.refusal })),
  ];
  return failuresAfter(failures, { key: String(failures.length), path, request }, ok({ jobs, warnings: [] }), PLAYERS);
}

const teamsIn = (failures: PrintFailure[]) => failures.map(({ request }) => request.teams);
const jammed = after([], PILE, ['Gold'], ['Blue', 'Green']);

test.each<[string, Printable, string[], string[][]]>([
  ['one ship', { kind: 'sheets', turn: 2, ship: 'Valiant' }, ['Blue'], [['Blue', 'Green']]],
  ['another turn', { kind: 'sheets', turn: 1 }, PLAYERS, [['Blue', 'Green']]],
  ['another kind', { kind: 'cards', turn: 2 }, PLAYERS, [['Blue', 'Green']]],
  ['one of the teams', { kind: 'sheets', turn: 2, teams: ['Blue'] }, ['Blue'], [['Green']]],
  ['every team', { kind: 'sheets', turn: 2 }, PLAYERS, []],
  ['what is due, when another referee has printed it', PILE, [], []],
])('a failure keeps what is unprinted after %s', (_, request, queued, left) => {
  expect(teamsIn(after(jammed, request, queued))).toEqual(left);
});

test('a second failure stands beside the first, unless it is of the same pages in the same game', () => {
  expect(teamsIn(after(jammed, { kind: 'cards' }, [], ['Gold']))).toEqual([['Blue', 'Green'], ['Gold']]);
  expect(teamsIn(after(jammed, PILE, ['Blue'], ['Green']))).toEqual([['Green']]);
  expect(after(jammed, PILE, PLAYERS, [], 'another game')).toEqual(jammed);
});

test("the pile does not clear a failed print of a captain's sheets, or of sheets that were wanted again", () => {
  expect(teamsIn(after(after([], { ...PILE, teams: ['Red'] }, [], ['Red']), PILE, PLAYERS))).toEqual([['Red']]);
  expect(teamsIn(after(after([], { kind: 'sheets', turn: 2 }, [], ['Blue']), PILE, []))).toEqual([['Blue']]);
});

test('a print refused as a whole is cleared only by a print for every team', () => {
  const refused = failuresAfter([], { key: 'a', path: 'game', request: PILE }, JAM, PLAYERS);
  expect(after(refused, { ...PILE, teams: ['Blue'] }, ['Blue'])).toEqual(refused);
  expect(after(refused, PILE, PLAYERS)).toEqual([]);
});
