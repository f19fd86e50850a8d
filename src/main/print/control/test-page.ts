import { PAPER_NAMES, type Paper } from '../../../shared/team/sheet/printing';
import { bulleted, fullWidth, headingBlock, paragraph, space, type Block } from '../pdf/flow';
import { flowPages } from '../pdf/frame';
import { MILLIMETRE, type Page } from '../pdf/page';

const CHECKS = [
  'All four corner marks are whole. If not, the paper size is wrong.',
  'The ruler is 150 mm long. If not, the printer is scaling, and plotting paper will not measure true.',
  'The thinnest line shows, and the smallest type can be read.',
];

const ruler: Block = {
  height: 44,
  draw(page, top) {
    page.line(page.left, top + 12, page.left + 150 * MILLIMETRE, top + 12, { weight: 0.8 });
    for (let mm = 0; mm <= 150; mm++) {
      const x = page.left + mm * MILLIMETRE;
      page.line(x, top + 12, x, top + (mm % 10 === 0 ? 26 : mm % 5 === 0 ? 21 : 17), { weight: 0.4 });
      if (mm % 10 === 0) page.text(`${mm}`, x, top + 36, { size: 8, align: mm === 0 ? 'left' : 'centre' });
    }
  },
};

const corners: Block = {
  height: 0,
  draw(page) {
    for (const across of [1, -1]) {
      for (const down of [1, -1]) {
        const x = across > 0 ? page.left - 10 : page.right + 10;
        const y = down > 0 ? page.top - 10 : page.bottom + 10;
        page.line(x, y, x + across * 16, y, { weight: 1 });
        page.line(x, y, x, y + down * 16, { weight: 1 });
      }
    }
  },
};

export function testPages(paper: Paper): Page[] {
  const column = fullWidth(paper);
  const sample = '110k 58° +37° · Éclair · Ωρίων · Аврора';
  const header = { title: 'Test page', subtitle: '', corner: PAPER_NAMES[paper], footer: 'Contact: Red Control' };
  return flowPages(paper, header, [
    corners,
    ...CHECKS.flatMap((check) => [space(6), ...bulleted(check, column, 12)]),
    headingBlock('Scale', column, 36),
    ruler,
    headingBlock('Lines', column, 30),
    ...[0.2, 0.5, 1.1].map((weight): Block => ({ height: 12, draw: (page, top) => page.rule(top + 12, weight) })),
    headingBlock('Type', column, 36),
    ...[7, 10, 14, 20].flatMap((size) => paragraph(sample, column, { size, bold: size > 10 }, size + 12)),
  ]);
}
