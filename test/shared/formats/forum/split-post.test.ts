import fc from 'fast-check';
import { marked } from 'marked';
import { expect, test } from 'vitest';
import { POST_LIMIT, splitPost } from '../../../../src/shared/formats/forum/split-post';
import { sheetsOf } from '../../../../src/shared/team/sheet/sheets-of';
import { sheetPosts, writeSheets } from '../../../../src/shared/team/sheet/write';
import { viewFor } from '../../../../src/shared/view/view-for';
import { eventGame } from '../../../support/games';

const sheets = sheetsOf(viewFor(eventGame({ turns: 2 }), 'Team 6'));
const limits = fc.integer({ min: POST_LIMIT.least, max: 4000 });
const settings = { seed: 7, numRuns: 25 };
const count = (text: string, part: string) => text.split(part).length - 1;

test('a post that fits is left alone', () => {
  expect(splitPost('Hello', { format: 'bbcode', limit: 500, title: 'Blue' })).toEqual(['Hello']);
});

test('BBCode parts fit, are numbered, close every tag, and hold every line in order', () => {
  const lines = (text: string) => text.split('\n').filter(Boolean);
  fc.assert(
    fc.property(limits, (limit) => {
      const posts = sheetPosts(sheets, 'bbcode', limit);
      posts.forEach((post, index) => {
        expect(post.length).toBeLessThanOrEqual(limit);
        expect(lines(post)[0]).toBe(`Team 6 · Turn 3 (${index + 1}/${posts.length})`);
        for (const tag of 'biu') expect(count(post, `[${tag}]`)).toBe(count(post, `[/${tag}]`));
      });
      expect(posts.flatMap((post) => lines(post).slice(1))).toEqual(lines(writeSheets(sheets, 'bbcode')));
    }),
    settings,
  );
});

test('a Markdown table that is cut gets its head again, so every row still renders as one', () => {
  const html = (text: string) => marked.parse(text, { async: false });
  const cells = (text: string) => html(text).match(/<td>.*<\/td>/g) ?? [];
  const whole = cells(writeSheets(sheets, 'markdown'));
  expect(whole.length).toBeGreaterThan(100);
  fc.assert(
    fc.property(limits, (limit) => {
      const posts = sheetPosts(sheets, 'markdown', limit);
      expect(Math.max(...posts.map(({ length }) => length))).toBeLessThanOrEqual(limit);
      expect(posts.flatMap(cells)).toEqual(whole);
    }),
    settings,
  );
});

test('a line longer than any post is cut, but never inside a character or an escape', () => {
  const line = fc
    .array(fc.constantFrom('word ', '🚀', '\\*', 'x'), { minLength: 600, maxLength: 900 })
    .map((all) => all.join(''));
  fc.assert(
    fc.property(line, (text) => {
      const posts = splitPost(text, { format: 'markdown', limit: 500, title: 'Long '.repeat(50) });
      for (const post of posts) {
        expect(post.length).toBeLessThanOrEqual(500);
        expect(post).not.toMatch(/\p{Cs}|\\$/mu);
      }
      expect(
        posts
          .map((post) => post.replace(/^.*\n/, ''))
          .join('')
          .replace(/\s/g, ''),
      ).toBe(text.replace(/\s/g, ''));
    }),
    settings,
  );
});
