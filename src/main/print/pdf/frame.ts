import type { Paper } from '../../../shared/team/sheet/printing';
import { drawAll, paginate, type Block } from './flow';
import { Page } from './page';
import { widthOf } from './text-fit';

export interface PageHeader {
  readonly title: string;
  readonly subtitle: string;
  readonly corner?: string;
  readonly footer: string;
}

const HEAD = 40;
const FOOT = 14;
const GAP = 12;

export function roomOn(paper: Paper): number {
  const { top, bottom } = new Page(paper);
  return bottom - top - HEAD - FOOT;
}

function drawHead(page: Page, { title, subtitle, corner = '' }: PageHeader): void {
  const baseline = page.top + 26;
  const large = { size: 34, bold: true };
  const width = page.measure - page.text(corner, page.right, baseline, { ...large, align: 'right' }) - GAP;
  const scale = Math.min(1, (width - GAP) / (widthOf(title, large) + widthOf(subtitle, { size: 26 })));
  if (scale >= 0.65) {
    const taken = page.text(title, page.left, baseline, { ...large, size: 34 * scale });
    page.text(subtitle, page.left + taken + GAP, baseline, { size: 26 * scale });
  } else {
    page.text(title, page.left, page.top + 11, { size: 20, bold: true, width });
    page.text(subtitle, page.left, baseline + 3, { size: 16, width });
  }
  page.rule(page.top + HEAD - 4, 2.5);
}

export function framedPage(paper: Paper, header: PageHeader, number = 1, count = 1): { page: Page; top: number } {
  const page = new Page(paper);
  drawHead(page, header);
  const font = count > 1 ? { size: 10, bold: true } : { size: 7.5 };
  const taken = page.text(`Page ${number} of ${count}`, page.right, page.bottom, { ...font, align: 'right' });
  page.text(header.footer, page.left, page.bottom, { size: 7.5, width: page.measure - taken - GAP });
  return { page, top: page.top + HEAD };
}

export function framedPages(
  paper: Paper,
  header: PageHeader | ((index: number) => PageHeader),
  contents: readonly (readonly Block[])[],
): Page[] {
  return contents.map((blocks, index) => {
    const { page, top } = framedPage(
      paper,
      typeof header === 'function' ? header(index) : header,
      index + 1,
      contents.length,
    );
    drawAll(blocks, page, top);
    return page;
  });
}

export const flowPages = (paper: Paper, header: PageHeader, blocks: readonly Block[]): Page[] =>
  framedPages(paper, header, paginate(blocks, roomOn(paper)));
