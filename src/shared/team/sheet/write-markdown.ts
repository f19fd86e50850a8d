import { markdownText } from './escape';
import { sectionsOf, type SheetSection } from './sections';
import { sheetTitle, type Sheet } from './sheet';

const tableRow = (cells: readonly string[]): string => `| ${cells.map(markdownText).join(' | ')} |`;

function sectionMarkdown({ title, columns, rows }: SheetSection): string {
  const lines =
    columns.length > 1
      ? [tableRow(columns), `|${'---|'.repeat(columns.length)}`, ...rows.map(tableRow)]
      : rows.map((row) => `- ${markdownText(row.join(' '))}`);
  return [`### ${markdownText(title)}`, ...lines].join('\n');
}

export const sheetMarkdown = (sheet: Sheet): string =>
  [`## ${markdownText(sheetTitle(sheet))}`, ...sectionsOf(sheet).map(sectionMarkdown)].join('\n\n');
