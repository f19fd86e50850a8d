import { overlap } from '../../src/main/print/team/sheet/plot-labels';
import { plotLayout, SMALL } from '../../src/main/print/team/sheet/plot-layout';
import { marksOf } from '../../src/main/print/team/sheet/plot-marks';
import { SMALLEST_PLOT, sheetPages } from '../../src/main/print/team/sheet/sheet-pages';
import { sum } from '../../src/shared/base/core/lists';
import { PAPER_NAMES, PAPERS } from '../../src/shared/team/sheet/printing';
import type { Sheet } from '../../src/shared/team/sheet/sheet';
import type { Measure } from '../measure';

/** A plot is at its most crowded when it is as small as a sheet ever draws it. */
function plotFaults(sheet: Sheet): { overlaps: number; unlabelled: number } {
  const { labels } = plotLayout(sheet, { x: 0, y: 0, ...SMALLEST_PLOT }, SMALL);
  const isLabelled = (label: string) => labels.some(({ text }) => text.replace(/ \d+k$/, '') === label);
  return {
    overlaps: labels.filter((a, index) => labels.slice(0, index).some((b) => overlap(a.area, b.area))).length,
    unlabelled: marksOf(sheet).filter(({ essential, label }) => essential && !isLabelled(label)).length,
  };
}

export function sheetMeasures(sheets: readonly Sheet[]): Measure[] {
  const plots = sheets.filter(({ readings }) => readings).map(plotFaults);
  return [
    ...PAPERS.map((paper) => ({
      name: `Of their ${sheets.length} sheets, those that are one page of ${PAPER_NAMES[paper]}`,
      value: (100 * sheets.filter((sheet) => sheetPages(sheet, paper).length === 1).length) / sheets.length,
      unit: '%',
      least: 95,
    })),
    { name: 'Labels that overlap on their plots', value: sum(plots, (it) => it.overlaps), unit: '', limit: 0 },
    { name: 'Enemy ships and threats with no label', value: sum(plots, (it) => it.unlabelled), unit: '', limit: 0 },
  ];
}
