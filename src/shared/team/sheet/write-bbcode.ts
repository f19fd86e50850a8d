import { bbcodeText } from './escape';
import { sectionsOf, type SheetSection } from './sections';
import { sheetTitle, type Sheet } from './sheet';

// Only [b], [i] and [u]: tables and sizes differ from one forum to the next.
function rowBbcode(row: readonly string[]): string {
  const [first = '', ...rest] = row.filter(Boolean).map(bbcodeText);
  return rest.length > 0 ? `${first} [i]${rest.join('; ')}[/i]` : first;
}

const sectionBbcode = ({ title, rows }: SheetSection): string =>
  [`[b]${bbcodeText(title)}[/b]`, ...rows.map(rowBbcode)].join('\n');

export const sheetBbcode = (sheet: Sheet): string =>
  [`[b][u]${bbcodeText(sheetTitle(sheet))}[/u][/b]`, ...sectionsOf(sheet).map(sectionBbcode)].join('\n\n');
