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

export const writeSheets = (sheets: readonly Sheet[], format: WrittenFormat): string =>
  format === 'html' ? sheetsHtml(sheets) : `${sheets.map(WRITERS[format]).join('\n\n\n')}\n`;

/** One team's sheets, as forum posts of at most `limit` characters. */
export function sheetPosts(sheets: readonly Sheet[], format: PostFormat, limit: number): string[] {
  const title = sheets[0] ? `${sheets[0].team} · Turn ${sheets[0].turn}` : '';
  const escape = format === 'bbcode' ? bbcodeText : markdownText;
  return splitPost(writeSheets(sheets, format).trimEnd(), { format, limit, title: escape(title) });
}
