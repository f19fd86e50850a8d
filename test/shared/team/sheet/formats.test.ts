import { marked, type Token } from 'marked';
import { describe, expect, test } from 'vitest';
import { sheetsOf } from '../../../../src/shared/team/sheet/sheets-of';
import { sheetPosts, writeSheets } from '../../../../src/shared/team/sheet/write';
import { viewFor } from '../../../../src/shared/view/view-for';
import { gameFrom } from '../../../support/games';
import { BLUE_CONTACT, CRUISER, firstContact, surrounded, tell } from '../../../support/paper-games';

const TEAM = '[url=x]*Blue*[/url] @everyone';
const SHIP = '<b>_A_</b> | `x` [/code] ~~y~~';
const MESSAGE = '# Loud\n```\n1. see https://example.org or www.example.org :smile: <script>x</script> ![a](b)';

function markedUp() {
  const vessels = (name: string, y: number) => [{ name, design: 'Cruiser', at: [0, y, 0] }];
  const teams = [
    { name: TEAM, side: 'Home', vessels: vessels('- Valiant', 0) },
    { name: 'Green', side: 'Home', vessels: vessels(SHIP, 10) },
  ];
  const game = gameFrom({ name: 'Markup', designs: { Cruiser: CRUISER }, teams });
  return sheetsOf(viewFor(tell(game, TEAM, MESSAGE), TEAM));
}

test.each(['text', 'markdown', 'bbcode', 'html'] as const)('%s holds the published wording whole', (format) => {
  const written = writeSheets(sheetsOf(viewFor(firstContact(), 'Blue')), format);
  for (const words of [BLUE_CONTACT, 'V 3.9k 95° -15°', 'H 95° -15°']) expect(written).toContain(words);
});

describe('names and messages stay text', () => {
  test('in Markdown', () => {
    const written = writeSheets(markedUp(), 'markdown');
    const tokens: Token[] = [];
    void marked.walkTokens(marked.lexer(written), (token) => void tokens.push(token));
    const kinds = [...new Set(tokens.map(({ type }) => type))].sort();
    expect(kinds).toEqual(['escape', 'heading', 'list', 'list_item', 'space', 'table', 'text']);
    expect(written).not.toMatch(/@|:smile:/);
    expect(marked.parse(written)).toContain('Contact &lt;b&gt;_A_&lt;/b&gt; | `x` [/code] ~~y~~: range 10k');
  });

  test('in BBCode', () => {
    expect(writeSheets(markedUp(), 'bbcode').replace(/\[\/?[biu]\]/g, '')).not.toMatch(/[[\]@]|:\/\//);
  });

  test('in HTML', () => {
    expect(writeSheets(markedUp(), 'html')).not.toMatch(/<script|<b>/);
  });
});

test.each(['markdown', 'bbcode'] as const)('%s posts keep to the limit and lose no contact', (format) => {
  const posts = sheetPosts(sheetsOf(viewFor(surrounded(30), 'Blue')), format, 2000);
  expect(posts.length).toBeGreaterThan(2);
  expect(Math.max(...posts.map(({ length }) => length))).toBeLessThanOrEqual(2000);
  expect(posts.join('\n').match(/Contact \S+: range/g)).toHaveLength(30);
});
