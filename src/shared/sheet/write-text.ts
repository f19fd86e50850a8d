import { oneLine } from './escape';
import { sectionsOf, type Section } from './sections';
import { sheetTitle, type Sheet } from './sheet';

function sectionText({ title, rows }: Section): string {
  const widths: number[] = [];
  for (const row of rows) row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, cell.length)));
  const line = (row: readonly string[]) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  ');
  return [title, ...rows.map((row) => `  ${line(row)}`.trimEnd())].map(oneLine).join('\n');
}

export function sheetText(sheet: Sheet): string {
  const title = oneLine(sheetTitle(sheet));
  return [`${title}\n${'='.repeat(title.length)}`, ...sectionsOf(sheet).map(sectionText)].join('\n\n');
}
