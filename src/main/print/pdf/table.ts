import { sum } from '../../../shared/base/core/lists';
import { paragraph, stack, type Block, type Column } from './flow';
import { wrapped } from './text-fit';

export interface PrintedColumn {
  readonly title: string;
  readonly share: number;
  readonly align?: 'right';
  readonly bold?: boolean;
}

export const figureColumn = (title: string, share = 1, bold = false): PrintedColumn => ({
  title,
  share,
  bold,
  align: 'right',
});

interface NotedRow {
  readonly cells: readonly string[];
  readonly note: string;
}

const PADDING = 3;
const GUTTER = 6;
/** A row is never split, so no cell may outgrow a page. */
const MOST_LINES = 40;

export function table(
  columns: readonly PrintedColumn[],
  rows: readonly (readonly string[] | NotedRow)[],
  { x, width }: Column,
  size = 9,
): Block[] {
  const unit = (width + GUTTER) / sum(columns, ({ share }) => share);
  const placed = columns.map((column, index) => {
    const left = x + unit * sum(columns.slice(0, index), ({ share }) => share);
    const room = unit * column.share - GUTTER;
    return { ...column, room, anchor: column.align === 'right' ? left + room : left };
  });

  function row(cells: readonly string[], isHead: boolean, note = ''): Block {
    const leading = (isHead ? 7.5 : size) * 1.22;
    const set = placed.map(({ room, anchor, align, bold }, index) => {
      const style = { size: isHead ? 7.5 : size, bold: isHead || bold, align };
      const lines = wrapped(cells[index] ?? '', style, room);
      return { anchor, style, lines: lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES), '…'] : lines };
    });
    const body = Math.max(...set.map(({ lines }) => lines.length)) * leading + PADDING;
    const small = note === '' ? [] : paragraph(note, { x: x + size, width: width - size }, { size: size - 1 });
    const notes = stack(small.slice(0, MOST_LINES / 2));
    const height = body + notes.height + PADDING;
    return {
      height,
      draw(page, top) {
        for (const { anchor, style, lines } of set) {
          lines.forEach((line, index) => page.text(line, anchor, top + PADDING + leading * (index + 0.8), style));
        }
        notes.draw(page, top + body);
        page.line(x, top + height, x + width, top + height, { weight: isHead ? 0.7 : 0.25 });
      },
    };
  }

  const titles = columns.map(({ title }) => title);
  const head = titles.some(Boolean) ? { ...row(titles, true), keep: true } : undefined;
  return [
    ...(head ? [head] : []),
    ...rows.map((each) => ({
      ...('cells' in each ? row(each.cells, false, each.note) : row(each, false)),
      under: head,
    })),
  ];
}
