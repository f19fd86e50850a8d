import { inColumns } from './columns';
import { withoutControls } from './escape';
import { sectionsOf, type SheetSection } from './sections';
import { sheetTitle, type Sheet } from './sheet';

const sectionText = ({ title, rows }: SheetSection): string =>
  [title, ...inColumns(rows).map((line) => `  ${line}`)].map(withoutControls).join('\n');

export function sheetText(sheet: Sheet): string {
  const title = withoutControls(sheetTitle(sheet));
  return [`${title}\n${'='.repeat(title.length)}`, ...sectionsOf(sheet, { lineEach: true }).map(sectionText)].join(
    '\n\n',
  );
}
