import { impulseChart } from '../../../shared/engine/turn/impulses';
import type { HouseRules } from '../../../shared/model/rules/rules';
import type { Paper } from '../../../shared/team/sheet/printing';
import { fullWidth, paragraph, space, type Block, type Column } from '../pdf/flow';
import { flowPages } from '../pdf/frame';
import type { Page } from '../pdf/page';
import { table } from '../pdf/table';

/** Past this many impulses a grid's cells are too small, and the chart is a list. */
const MOST_IN_GRID = 40;
const MARGIN = 40;

type Chart = ReturnType<typeof impulseChart>;

function grid(chart: Chart, { x, width }: Column): Block[] {
  const cell = Math.min(36, (width - MARGIN) / chart.length);
  const size = Math.min(14, cell * 0.58);
  const height = Math.max(cell, 15);
  const middle = (impulse: number) => x + MARGIN + (impulse - 0.5) * cell;
  const right = x + MARGIN + chart.length * cell;
  const baseline = height / 2 + size * 0.36;
  const head: Block = {
    height,
    keep: true,
    draw(page, top) {
      page.text('Speed', x, top + baseline, { size: 9, bold: true });
      for (const { speed } of chart) {
        page.text(`${speed}`, middle(speed), top + baseline, { size, bold: true, align: 'centre' });
      }
      page.line(x, top + height, right, top + height, { weight: 1.1 });
    },
  };
  const rows = chart.map(({ speed, movesOn }): Block => ({
    height,
    under: head,
    draw(page, top) {
      page.text(`${speed}`, x + MARGIN - 10, top + baseline, { size: Math.max(9, size), bold: true, align: 'right' });
      for (const impulse of movesOn) {
        page.circle(middle(impulse), top + height / 2, cell * 0.27, { fill: 'black', weight: 0 });
      }
      for (let line = 0; line <= chart.length; line++) {
        page.line(middle(line + 0.5), top, middle(line + 0.5), top + height, { weight: line % 4 === 0 ? 0.7 : 0.2 });
      }
      page.line(x, top + height, right, top + height, { weight: speed % 4 === 0 ? 0.7 : 0.2 });
    },
  }));
  return [head, ...rows];
}

/** Runs of impulses are shortened, as in `2 4-7 9`. */
function spans(impulses: readonly number[]): string {
  return impulses
    .flatMap((impulse, index) => {
      const [follows, leads] = [impulses[index - 1] === impulse - 1, impulses[index + 1] === impulse + 1];
      return follows && leads ? [] : [`${follows ? '-' : ' '}${impulse}`];
    })
    .join('')
    .trim();
}

function list(chart: Chart, column: Column): Block[] {
  const columns = [
    { title: 'Speed', share: 1, bold: true, align: 'right' },
    { title: 'Moves on impulses', share: 14 },
  ] as const;
  const rows = chart.map(({ speed, movesOn }) => [`${speed}`, spans(movesOn)]);
  return table(columns, rows, column, 8.5);
}

export function chartPages(impulses: number, everyoneMoves: HouseRules['everyoneMoves'], paper: Paper): Page[] {
  const column = fullWidth(paper);
  const chart = impulseChart(impulses, everyoneMoves);
  const note = `A vessel makes one equal step of its move on each impulse ${impulses > MOST_IN_GRID ? 'listed' : 'marked'} for its speed. Everyone moves on the ${everyoneMoves}. After each impulse, weapons that have not fired may fire.`;
  const footer = 'After James Sterrett (2000)';
  return flowPages(paper, { title: 'Impulse chart', subtitle: '', corner: `N = ${impulses}`, footer }, [
    space(6),
    ...paragraph(note, column, { size: 10 }),
    space(10),
    ...(impulses > MOST_IN_GRID ? list : grid)(chart, column),
  ]);
}
