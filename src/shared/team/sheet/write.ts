import { distinct } from '../../base/core/lists';
import { splitPost, type PostFormat } from '../../formats/forum/split-post';
import { bbcodeText, markdownText } from './escape';
import type { Sheet } from './sheet';
import { sheetBbcode } from './write-bbcode';
import { sheetsHtml } from './write-html';
import { sheetMarkdown } from './write-markdown';
import { sheetText } from './write-text';

type WrittenFormat = 'text' | 'html' | PostFormat;

const WRITERS = {
  text: sheetText,
  bbcode: sheetBbcode,
  markdown: (sheet: Sheet) => sheetMarkdown(sheet),
  discord: (sheet: Sheet) => sheetMarkdown(sheet, { tables: false }),
};

export const sheetsTitle = (teams: readonly string[], turn?: number): string =>
  `${teams.join(', ')} · Turn ${turn ?? ''}`;

/** The same as `writeSheets`, a sheet at a time. */
export function* writtenSheets(sheets: Iterable<Sheet>, format: WrittenFormat, title: string): Generator<string> {
  if (format === 'html') return yield* sheetsHtml(sheets, title);
  let gap = '';
  for (const sheet of sheets) {
    yield gap + WRITERS[format](sheet);
    gap = '\n\n\n';
  }
  yield '\n';
}

const titleOver = (sheets: readonly Sheet[]): string =>
  sheetsTitle(distinct(sheets.map(({ team }) => team)), sheets[0]?.turn);

export const writeSheets = (sheets: readonly Sheet[], format: WrittenFormat): string =>
  [...writtenSheets(sheets, format, titleOver(sheets))].join('');

/** One team's sheets, as forum posts of at most `limit` characters. */
export function sheetPosts(sheets: readonly Sheet[], format: PostFormat, limit: number): string[] {
  const escape = format === 'bbcode' ? bbcodeText : markdownText;
  return splitPost(writeSheets(sheets, format).trimEnd(), { format, limit, title: escape(titleOver(sheets)) });
}
