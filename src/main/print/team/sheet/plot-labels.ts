import type { Area, Point } from '../../pdf/page';
import { fitted, widthOf, type FontStyle } from '../../pdf/text-fit';

export interface PlotLabel {
  readonly text: string;
  readonly type: FontStyle;
  readonly area: Area;
  /** From the mark to a label that had to stand some way off. */
  readonly leader?: readonly [Point, Point];
}

const LONGEST = 84;

/** Right, left, above, below, then the corners: which way a label lies from its point. */
const SIDES: readonly Point[] = [
  [1, 0],
  [-1, 0],
  [0, -1],
  [0, 1],
  [1, -1],
  [-1, -1],
  [1, 1],
  [-1, 1],
];

const CENTRED: Point = [0, 0];

/** How many gaps off a label may stand, and whether it must keep clear of stalks and arrows. */
const NEARBY = [
  { gaps: 1, clearOfLines: true },
  { gaps: 3, clearOfLines: true },
];
const ANYWHERE = [
  ...NEARBY,
  { gaps: 5, clearOfLines: true },
  ...[1, 3, 5, 7, 9, 12, 15, 18, 22, 26].map((gaps) => ({ gaps, clearOfLines: false })),
];

export const overlap = (a: Area, b: Area): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

const inside = (a: Area, b: Area): boolean =>
  a.x >= b.x && a.x + a.width <= b.x + b.width && a.y >= b.y && a.y + a.height <= b.y + b.height;

/** Whether a straight line passes through an area. */
function crosses([from, to]: readonly [Point, Point], area: Area): boolean {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const [offX, offY] = [area.x + area.width / 2 - from[0] - dx / 2, area.y + area.height / 2 - from[1] - dy / 2];
  if (2 * Math.abs(offX) > area.width + Math.abs(dx) || 2 * Math.abs(offY) > area.height + Math.abs(dy)) return false;
  return 2 * Math.abs(offX * dy - offY * dx) <= area.width * Math.abs(dy) + area.height * Math.abs(dx);
}

const areaAt = (x: number, y: number, side: Point, width: number, height: number): Area => ({
  x: x + ((side[0] - 1) * width) / 2,
  y: y + ((side[1] - 1) * height) / 2,
  width,
  height,
});

const around = ([x, y]: Point, radius: number): Area => areaAt(x, y, CENTRED, 2 * radius, 2 * radius);

/** Finds places for labels, never over one another or over a mark. */
export class Labeller {
  readonly labels: PlotLabel[] = [];
  private readonly taken: Area[] = [];
  private readonly lines: (readonly [Point, Point])[] = [];

  constructor(private readonly within: Area) {}

  /** Whether a mark here would keep clear of every label and every other mark. */
  hasRoomAt(point: Point, radius: number): boolean {
    return this.isFree(around(point, radius), false);
  }

  reserve(point: Point, radius: number): void {
    this.taken.push(around(point, radius));
  }

  /** Notes a stalk or an arrow, which a label covers only if it has nowhere else to go. */
  avoid(from: Point, to: Point): void {
    this.lines.push([from, to]);
  }

  /** Centres a label on the point, and says whether there was room. */
  over(text: string, [x, y]: Point, type: FontStyle): boolean {
    const area = areaAt(x, y, CENTRED, widthOf(text, type) + 1, type.size);
    const isFree = this.isFree(area, true);
    if (isFree) this.add({ text, type, area });
    return isFree;
  }

  /** Puts a label by the point, and says whether there was room. An essential one goes as far off as it has to. */
  beside(words: string, [x, y]: Point, gap: number, type: FontStyle, essential = false): boolean {
    const { text } = fitted(words, type, LONGEST, type.size);
    const width = widthOf(text, type) + 2;
    for (const { gaps, clearOfLines } of essential ? ANYWHERE : NEARBY) {
      for (const side of SIDES) {
        const end: Point = [x + side[0] * gap * gaps, y + side[1] * gap * gaps];
        const area = areaAt(end[0], end[1], side, width, type.size + 0.5);
        if (!this.isFree(area, clearOfLines)) continue;
        if (gaps > 1) this.avoid([x, y], end);
        this.add({ text, type, area, leader: gaps > 1 ? [[x, y], end] : undefined });
        return true;
      }
    }
    return false;
  }

  private isFree(area: Area, clearOfLines: boolean): boolean {
    if (!inside(area, this.within) || this.taken.some((other) => overlap(area, other))) return false;
    return !clearOfLines || !this.lines.some((line) => crosses(line, area));
  }

  private add(label: PlotLabel): void {
    this.taken.push(label.area);
    this.labels.push(label);
  }
}
