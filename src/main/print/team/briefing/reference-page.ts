import type { HouseRules } from '../../../../shared/model/rules/rules';
import type { Helm } from '../../../../shared/movement/helm/helm';
import type { Paper } from '../../../../shared/team/sheet/printing';
import type { ReferenceTopic } from '../../../../shared/team/sheet/reference';
import {
  sideBySide,
  columnOf,
  fullWidth,
  headingBlock,
  heightOf,
  paragraph,
  space,
  stack,
  type Block,
  type Column,
} from '../../pdf/flow';
import { roomOn } from '../../pdf/frame';
import { table } from '../../pdf/table';

const SIZES = [10.5, 10, 9.5, 9, 8.5, 8, 7.5, 7, 6.5];

function topicBlock({ title, entries }: ReferenceTopic, { x, width }: Column, size: number): Block {
  const margin = size * 6.1;
  const leading = size * 1.24;
  const rows = entries.flatMap(({ label, value }) => [
    space(size * 0.28),
    sideBySide([
      stack(paragraph(label, { x, width: margin - 5 }, { size, bold: true }, leading)),
      stack(paragraph(value, { x: x + margin, width: width - margin }, { size }, leading)),
    ]),
  ]);
  return stack([headingBlock(title, { x, width }, size * 2.5), ...rows]);
}

/** Two columns, as nearly level as whole topics allow. */
function twoColumns(topics: readonly ReferenceTopic[], paper: Paper, size: number): Block {
  const set = (index: number) =>
    topics.map((topic) => topicBlock(topic, columnOf(fullWidth(paper), index, 2, 20), size));
  const [left, right] = [set(0), set(1)];
  const tallest = (cut: number) => Math.max(heightOf(left.slice(0, cut)), heightOf(right.slice(cut)));
  const cut = topics.reduce((best, _, index) => (tallest(index) < tallest(best) ? index : best), 0);
  return sideBySide([stack(left.slice(0, cut)), stack(right.slice(cut))]);
}

/** The rules, in the largest type at which they fill one page and no more. */
export function referenceBlock(topics: readonly ReferenceTopic[], paper: Paper): Block {
  const size = SIZES.find((each) => twoColumns(topics, paper, each).height <= roomOn(paper) - 4) ?? 6;
  return twoColumns(topics, paper, size);
}

/** The tables that some movement systems price their orders by. */
export function chartBlocks(helms: readonly Helm[], rules: HouseRules, column: Column): Block[] {
  return helms.flatMap((helm) => {
    const chart = helm.chart?.(rules);
    if (!chart) return [];
    const columns = chart.columns.map((title, index) => ({ title, share: 1, bold: index === 0 }));
    return [
      headingBlock(chart.title, column, 28),
      ...table(columns, chart.rows, column, 11),
      space(4),
      ...paragraph(chart.note, column, { size: 9 }),
    ];
  });
}
