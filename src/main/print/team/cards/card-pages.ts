import type { CardFace } from '../../../../shared/team/sheet/card-face';
import type { Paper } from '../../../../shared/team/sheet/printing';
import { inGroupsOf } from '../../pdf/flow';
import { Page, type Point } from '../../pdf/page';
import { drawCard } from './card';

/** 94 by 129 mm on either paper, which fits an A6 laminating pouch. */
const CARD = { width: 267, height: 366, border: 11 };
const PER_PAGE = 4;
const MARK = 7;

/** A cross at each corner of each card. */
function drawCutMarks(page: Page, corners: readonly Point[]): void {
  const arms = corners.flatMap(([x, y]): [Point, Point][] => [
    [
      [x - MARK, y],
      [x + MARK, y],
    ],
    [
      [x, y - MARK],
      [x, y + MARK],
    ],
  ]);
  page.strokes(arms, { weight: 0.4 });
}

export function cardPages(faces: readonly CardFace[], paper: Paper): Page[] {
  const { width, height, border } = CARD;
  return inGroupsOf(PER_PAGE, faces).map((onPage) => {
    const page = new Page(paper);
    onPage.forEach((face, index) => {
      const x = page.width / 2 + ((index % 2) - 1) * width;
      const y = page.height / 2 + (Math.floor(index / 2) - 1) * height;
      drawCard(page, face, { x: x + border, y: y + border, width: width - 2 * border, height: height - 2 * border });
      drawCutMarks(page, [
        [x, y],
        [x + width, y],
        [x, y + height],
        [x + width, y + height],
      ]);
    });
    return page;
  });
}
