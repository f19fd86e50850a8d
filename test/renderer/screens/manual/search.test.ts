import { expect, test } from 'vitest';
import { PAGES } from '../../../../src/renderer/screens/manual/pages';
import { searchIn } from '../../../../src/renderer/screens/manual/search';

const search = searchIn(PAGES.flatMap(({ sections }) => sections));

test.each(['undo', 'how do I undo a turn?'])('"%s" finds the section on undoing first', (query) => {
  expect(search(query)[0]?.title).toMatch(/undo/i);
});

test('a word is found however its plural is spelt, and never inside another', () => {
  expect(search('torpedos').length).toBeGreaterThan(10);
  expect(search('torpedos')).toEqual(search('torpedoes'));
  expect(searchIn([{ title: 'The program', text: 'A diagram.' }])('ram')).toEqual([]);
});
