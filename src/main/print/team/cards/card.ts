import { inGroupsOf, sum } from '../../../../shared/base/core/lists';
import { speedText } from '../../../../shared/base/space/notation';
import { stepsUpTo } from '../../../../shared/team/officers/card-parts';
import type { CardFace, FaceBox } from '../../../../shared/team/sheet/card-face';
import type { Paper } from '../../../../shared/team/sheet/printing';
import { Page, type Area, type ShapeStyle } from '../../pdf/page';
import { widthOf, wrapped } from '../../pdf/text-fit';

const LABEL = { size: 8.5, bold: true };
const HINT = { size: 7 };
const TURN_WIDTH = 54;
const MOST_BURNS = 7;
/** From the top of the card's face. */
const AT = { figures: 58, burns: 64, boxes: 105 };
/** The room under the team's boxes, for Control's boxes or for two lines of help. */
const FOOT = { copyBack: 90, help: 21 };
const TICKS: readonly FaceBox['box'][] = ['keep', 'same'];

/** Each box's share of its row. A row holds 3. */
const SHARES: Partial<Record<FaceBox['box'], number>> = {
  salvo: 3,
  helm: 3,
  scan: 0.75,
  reactor: 0.75,
  release: 1.5,
  guard: 0.9,
  fuse: 0.9,
  intent: 2.1,
  energy: 0.9,
  engines: 0.75,
  keep: 0.5,
  same: 0.5,
};
const shareOf = ({ box }: FaceBox): number => SHARES[box] ?? 1;

function rowsOf(boxes: readonly FaceBox[]): FaceBox[][] {
  const rows: FaceBox[][] = [];
  for (const box of boxes) {
    const row = rows.at(-1);
    if (row && sum(row, shareOf) + shareOf(box) <= 3.001) row.push(box);
    else rows.push([box]);
  }
  // A last row with only a small box or two is evened out from the row above.
  const [above, last] = [rows.at(-2), rows.at(-1)];
  while (above && last && above.length > 2 && sum(last, shareOf) < 1.2) last.unshift(...above.splice(-1));
  return rows;
}

function drawBox(
  page: Page,
  { x, y, width, height }: Area,
  label: string,
  hint: string,
  pen: ShapeStyle,
  value = '',
): void {
  page.box(x, y, width, height, pen);
  const taken = page.text(label, x + 4, y + 10.5, { ...LABEL, width: width - 7 });
  const room = width - taken - 11;
  if (room > 12) page.text(hint, x + width - 4, y + 10.5, { ...HINT, align: 'right', width: room });
  page.text(value, x + width / 2, y + height - 6, { size: 19, bold: true, align: 'centre', width: width - 12 });
}

function drawHead(page: Page, face: CardFace, { x, y, width }: Area): void {
  const room = width - TURN_WIDTH - 8;
  const small = { size: 9.5, bold: true, width: room };
  const [first = '', ...rest] = wrapped(face.name, small, room);
  if (rest.length === 0) page.text(face.name, x, y + 16, { ...small, size: 20 });
  else [first, rest.join(' ')].forEach((line, index) => page.text(line, x, y + 8 + index * 11, small));
  const code = { size: 14, bold: true, white: true, width: room / 2 };
  const chip = Math.min(code.width, widthOf(face.code, code)) + 10;
  page.box(x, y + 24, chip, 18, { fill: 'black', weight: 0 });
  page.text(face.code, x + 5, y + 38.2, code);
  page.text(face.team, x + chip + 6, y + 32.5, { size: 11, bold: true, width: room - chip - 6 });
  page.text(face.design, x + chip + 6, y + 41.5, { size: 8, width: room - chip - 6 });
  const turn = { x: x + width - TURN_WIDTH, y, width: TURN_WIDTH, height: 42 };
  drawBox(page, turn, 'Turn', '', { weight: 1.3 }, face.filled && `${face.filled.turn}`);
}

function drawBurns(page: Page, { burns, drives }: CardFace, { x, y, width }: Area): void {
  const top = y + AT.burns;
  page.line(x, top, x + width, top, { weight: 0.3 });
  const most = burns[0]?.acceleration.length ?? 0;
  if (most === 0) return void page.text(drives.join(', ') || 'No engine', x, top + 15, { size: 10, bold: true, width });
  const energies = stepsUpTo(most, MOST_BURNS);
  const pitch = (width - 32) / Math.max(6, energies.length);
  const rows = [
    { label: 'Energy', cells: energies.map(String) },
    ...burns.map(({ label, acceleration }) => ({
      label,
      cells: energies.map((energy) => speedText(acceleration[energy - 1] ?? 0)),
    })),
  ];
  rows.forEach(({ label, cells }, row) => {
    const baseline = top + 10 + row * (burns.length > 1 ? 12.5 : 16);
    const style = { size: row === 0 ? 8 : 11.5, bold: row === 1, align: 'right', width: pitch - 3 } as const;
    page.text(label, x, baseline, { size: 8 });
    cells.forEach((cell, index) => page.text(cell, x + 32 + pitch * (index + 1), baseline, style));
  });
}

function drawOrderBoxes(page: Page, { boxes, written }: CardFace, { x, y, width }: Area, bottom: number): void {
  const rows = rowsOf(boxes);
  const height = (bottom - y - AT.boxes) / rows.length;
  rows.forEach((row, index) => {
    let left = x;
    for (const box of row) {
      const area = {
        x: left,
        y: y + AT.boxes + index * height,
        width: (width * shareOf(box)) / sum(row, shareOf),
        height,
      };
      drawBox(page, area, box.label, box.hint, { weight: 1.3 }, written?.[box.box]);
      if (TICKS.includes(box.box)) {
        page.box(left + area.width / 2 - 8, area.y + height / 2 - 3, 16, 16, { weight: 0.6 });
      }
      left += area.width;
    }
  });
}

function drawCopyBack(page: Page, { filled }: CardFace, { x, y, width, height }: Area): void {
  const top = y + height - FOOT.copyBack + 15;
  const row = (y + height - top) / 2;
  const pen = { weight: 0.5 };
  page.text('CONTROL WRITES BACK', x, top - 4, { size: 7, bold: true });
  drawBox(page, { x, y: top, width, height: row }, 'Vector', '', pen, filled?.vector);
  const wide = (width * 2) / 3;
  drawBox(page, { x, y: top + row, width: wide, height: row }, 'Heading', '', pen, filled?.heading);
  drawBox(page, { x: x + wide, y: top + row, width: width - wide, height: row }, 'Charge', '', pen, filled?.charge);
}

function drawHelp(page: Page, { boxes }: CardFace, { x, y, width, height }: Area): void {
  const intent = boxes.some(({ box }) => box === 'intent') ? ' An intent stands until you write manual.' : '';
  const style = { size: 7.5, width };
  page.text(`Same repeats your last card.${intent}`, x, y + height - 10, style);
  page.text('Your new Vector, Heading and Charge are on your next sheet.', x, y + height - 1, style);
}

export function drawCard(page: Page, face: CardFace, area: Area): void {
  drawHead(page, face, area);
  page.text(face.figures.join('  ·  '), area.x, area.y + AT.figures, { size: 10, bold: true, width: area.width });
  drawBurns(page, face, area);
  drawOrderBoxes(page, face, area, area.y + area.height - (face.copyBack ? FOOT.copyBack : FOOT.help));
  if (face.copyBack) drawCopyBack(page, face, area);
  else drawHelp(page, face, area);
}

/** 94 by 129 mm on either paper, which fits an A6 laminating pouch. */
const CARD = { width: 267, height: 366, border: 11, across: 2 };
const MARK = 7;

/** A cross at each corner of each card. */
function drawCutMarks(page: Page, { x: left, y: top, width, height }: Area): void {
  for (const y of [top, top + height]) {
    for (const x of [left, left + width]) {
      page.line(x - MARK, y, x + MARK, y, { weight: 0.4 });
      page.line(x, y - MARK, x, y + MARK, { weight: 0.4 });
    }
  }
}

/** Two rows of cards in the middle of each page, marked for cutting. */
export function pagesToCut<T>(
  cards: readonly T[],
  { width, height, border, across }: typeof CARD,
  paper: Paper,
  draw: (page: Page, card: T, area: Area) => void,
): Page[] {
  return inGroupsOf(2 * across, cards).map((onPage) => {
    const page = new Page(paper);
    onPage.forEach((card, index) => {
      const x = page.width / 2 + ((index % across) - across / 2) * width;
      const y = page.height / 2 + (Math.floor(index / across) - 1) * height;
      draw(page, card, { x: x + border, y: y + border, width: width - 2 * border, height: height - 2 * border });
      drawCutMarks(page, { x, y, width, height });
    });
    return page;
  });
}

export const cardPages = (faces: readonly CardFace[], paper: Paper): Page[] => pagesToCut(faces, CARD, paper, drawCard);
