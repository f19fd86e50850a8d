import type { Direction } from '../../../../shared/base/space/direction';
import { bearingText, elevationText, speedText } from '../../../../shared/base/space/notation';
import type { ContactRow } from '../../../../shared/team/sheet/sheet';
import { headingBlock, type Block, type Column } from '../../pdf/flow';
import type { Page, TextStyle } from '../../pdf/page';

/** Where each figure ends, measured from the right margin so that the names get whatever the paper has to spare. */
export const ENDS = {
  names: 350,
  fix: [306, 267, 227],
  vector: [174, 135, 95],
  approach: [60, 28, 0],
} as const;

/** Names start this far in, which leaves the margin to the marks for a threat and a salvo. */
export const NAME_INSET = 12;

// A PDF of a large game sets tens of thousands of figures, so the styles are made once and all have one shape.
export const style = (size: number, bold: boolean, align: TextStyle['align'], width: number): TextStyle => ({
  size,
  bold,
  align,
  width,
});

export const SMALL_WORD = style(7.5, false, 'right', 60);
const HEAVY = [style(14, true, 'right', 43), style(14, true, 'right', 36)] as const;
const LIGHT = [style(14, false, 'right', 43), style(14, false, 'right', 36)] as const;

function drawTriple(
  page: Page,
  [size, direction]: readonly [number, Direction],
  ends: readonly [number, number, number],
  baseline: number,
  [wide, narrow]: typeof LIGHT,
): void {
  page.text(speedText(size), page.right - ends[0], baseline, wide);
  if (size === 0) return;
  page.text(bearingText(direction.bearing), page.right - ends[1], baseline, narrow);
  page.text(elevationText(direction.elevation), page.right - ends[2], baseline, narrow);
}

/** Range and direction, and then the vector. Heavy figures are for what is not a friend. */
export function drawFigures(page: Page, { fix, vector }: ContactRow, baseline: number, heavy: boolean): void {
  drawTriple(page, [fix.range, fix], ENDS.fix, baseline, heavy ? HEAVY : LIGHT);
  if (vector) drawTriple(page, [vector.speed, vector], ENDS.vector, baseline, LIGHT);
}

export type ColumnLabel = readonly [label: string, end: number];

export const FIGURE_LABELS: readonly ColumnLabel[] = [
  ['range', ENDS.fix[0]],
  ['bearing', ENDS.fix[1]],
  ['elevation', ENDS.fix[2]],
  ['its vector', ENDS.vector[0]],
];

export function labelledHeading(title: string, column: Column, height: number, labels: readonly ColumnLabel[]): Block {
  const base = headingBlock(title, column, height);
  return {
    ...base,
    draw(page, top) {
      base.draw(page, top);
      for (const [label, end] of labels) page.text(label, page.right - end, top + height - 6, SMALL_WORD);
    },
  };
}
