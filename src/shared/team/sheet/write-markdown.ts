import { markdownText } from './escape';
import { sectionsOf, type SheetSection } from './sections';
import { sheetTitle, type Sheet } from './sheet';

const tableRow = (cells: readonly string[]): string => `| ${cells.map(markdownText).join(' | ')} |`;

function listRow(row: readonly string[]): string {
  const [first = '', ...rest] = row.filter(Boolean).map(markdownText);
  return rest.length > 0 ? `- ${first} *${rest.join('; ')}*` : `- ${first}`;
}

function sectionMarkdown({ title, columns, rows }: SheetSection, tables: boolean): string {
  const lines =
    tables && columns.length > 1
      ? [tableRow(columns), `|${'---|'.repeat(columns.length)}`, ...rows.map(tableRow)]
      : rows.map(listRow);
  return [`### ${markdownText(title)}`, ...lines].join('\n');
}

/** Discord's Markdown has headings and lists, but no tables. */
export const sheetMarkdown = (sheet: Sheet, { tables = true } = {}): string =>
  [`## ${markdownText(sheetTitle(sheet))}`, ...sectionsOf(sheet).map((it) => sectionMarkdown(it, tables))].join('\n\n');
