import type { WorkedExample } from '../../../../shared/team/sheet/worked-examples';
import { nameHeading, paragraph, sideBySide, space, stack, type Block, type Column } from '../../pdf/flow';
import { drawCard } from '../cards/card';

const CARD = { width: 245, height: 272, border: 7 };
const NUMBER_WIDTH = 20;

function stepBlock({ label, lines }: WorkedExample['steps'][number], index: number, { x, width }: Column): Block {
  const within = { x: x + NUMBER_WIDTH, width: width - NUMBER_WIDTH };
  const number: Block = {
    height: 0,
    draw(page, top) {
      page.circle(x + 7, top + 7, 7, { fill: 'black', weight: 0 });
      page.text(`${index + 1}`, x + 7, top + 10.5, { size: 9.5, bold: true, white: true, align: 'centre' });
    },
  };
  const words = [
    ...paragraph(label, within, { size: 10.5, bold: true }),
    ...lines.flatMap((line) => paragraph(line, within, { size: 9.5 }, 12)),
  ];
  return stack([space(8), sideBySide([number, stack(words)])]);
}

/** Each example's steps, beside its card as the team would have filled it in. */
export function workedBlocks(examples: readonly WorkedExample[], column: Column): Block[] {
  const { width, height, border } = CARD;
  const outer = width + 2 * border;
  const x = column.x + column.width - outer;
  const left = { x: column.x, width: column.width - outer - 14 };
  return examples.flatMap(({ title, steps, card }) => {
    const picture: Block = {
      height: height + 2 * border + 8,
      draw(page, top) {
        page.box(x, top + 8, outer, height + 2 * border, { weight: 0.4 });
        drawCard(page, card, { x: x + border, y: top + 8 + border, width, height });
      },
    };
    return [
      nameHeading(title, column),
      sideBySide([stack(steps.map((step, index) => stepBlock(step, index, left))), picture]),
    ];
  });
}
