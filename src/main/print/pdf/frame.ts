import type { Paper } from '../../../shared/team/sheet/printing';
import { drawAll, paginate, type Block } from './flow';
import { Page } from './page';
import { widthOf } from './text-fit';

/** What heads and foots every page of a document. */
export interface PageHeader {
  /** In the largest type: the team. */
  readonly title: string;
  readonly subtitle: string;
  /** As large, on the right: `Turn 4`. */
  readonly corner?: string;
  readonly footer: string;
}

const HEAD = 40;
const FOOT = 14;
const GAP = 12;

/** The height between a page's head and its foot. */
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

/** An empty page with its head and foot, and the height at which its matter starts. */
export function framedPage(paper: Paper, masthead: PageHeader, number = 1, count = 1): { page: Page; top: number } {
  const page = new Page(paper);
  drawHead(page, masthead);
  const type = count > 1 ? { size: 10, bold: true } : { size: 7.5 };
  const taken = page.text(`Page ${number} of ${count}`, page.right, page.bottom, { ...type, align: 'right' });
  page.text(masthead.footer, page.left, page.bottom, { size: 7.5, width: page.measure - taken - GAP });
  return { page, top: page.top + HEAD };
}

/** Numbered pages, from the blocks of each. */
export function framedPages(
  paper: Paper,
  masthead: PageHeader | ((index: number) => PageHeader),
  contents: readonly (readonly Block[])[],
): Page[] {
  return contents.map((blocks, index) => {
    const { page, top } = framedPage(
      paper,
      typeof masthead === 'function' ? masthead(index) : masthead,
      index + 1,
      contents.length,
    );
    drawAll(blocks, page, top);
    return page;
  });
}

/** Blocks run on over as many numbered pages as they need. */
export const flowPages = (paper: Paper, masthead: PageHeader, blocks: readonly Block[]): Page[] =>
  framedPages(paper, masthead, paginate(blocks, roomOn(paper)));
