import { ordersLine } from '../../../../shared/team/sheet/sections';
import { alertLines, type Sheet } from '../../../../shared/team/sheet/sheet';
import {
  sideBySide,
  bulleted,
  columnOf,
  headingBlock,
  paragraph,
  space,
  stack,
  type Block,
  type Column,
} from '../../pdf/flow';
import { wrapped } from '../../pdf/text-fit';

const TALLEST_COLUMNS = 260;

/** White on black: the only thing on a sheet that shouts. */
export function alertBlocks(sheet: Sheet, { x, width }: Column): Block[] {
  const type = { size: 12, bold: true, white: true };
  return alertLines(sheet).map((alert) => {
    const lines = wrapped(alert, type, width - 16);
    return {
      height: lines.length * 15 + 9,
      draw(page, top) {
        page.box(x, top + 2, width, lines.length * 15 + 6, { fill: 'black', weight: 0 });
        lines.forEach((line, index) => page.text(line, x + 8, top + 17 + index * 15, type));
      },
    };
  });
}

/** With a bar down the side, which can run on to another page. */
export function messageBlocks({ messages }: Sheet, { x, width }: Column): Block[] {
  const bar: Block = { height: 0, draw: (page, top) => page.box(x, top, 4, 14.2, { fill: 'black', weight: 0 }) };
  return messages.flatMap((message) => [
    space(4),
    ...paragraph(message, { x: x + 10, width: width - 10 }, { size: 11, bold: true }, 14).map((line) =>
      sideBySide([bar, line]),
    ),
  ]);
}

interface Item {
  readonly text: string;
  readonly bold?: boolean;
}

function listBlocks(title: string, items: readonly Item[], column: Column, size: number): Block[] {
  if (items.length === 0) return [];
  return [
    headingBlock(title, column, size * 2.4),
    ...items.flatMap(({ text, bold }) => bulleted(text, column, size, bold)),
  ];
}

/** What happened, beside the orders as Control read them. */
export function newsBlocks(sheet: Sheet, column: Column, size: number): Block[] {
  const items = (lines: readonly string[]) => lines.map((text) => ({ text }));
  const happened = (within: Column) => [
    ...listBlocks('Last turn', items(sheet.lastTurn), within, size),
    ...listBlocks('This turn so far', items(sheet.thisTurn), within, size),
  ];
  const read = sheet.orders.map((orders) => ({ text: ordersLine(orders), bold: orders.cuts.length > 0 }));
  const ordered = (within: Column) => listBlocks('Your orders, as Control read them', read, within, size);
  if (read.length === 0) return happened(column);
  const [left, right] = [happened(columnOf(column, 0, 2)), ordered(columnOf(column, 1, 2))];
  if (left.length === 0) return ordered(column);
  const both = sideBySide([stack(left), stack(right)]);
  // Two columns cannot run on to another page, so a long list takes the whole width.
  return both.height <= TALLEST_COLUMNS ? [both] : [...happened(column), ...ordered(column)];
}
