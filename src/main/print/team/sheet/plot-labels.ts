import type { Area, Page, Point } from '../../pdf/page';
import { fitted, widthOf, type FontStyle } from '../../pdf/text-fit';

const LONGEST = 64;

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

const ATTEMPTS = [
  { gaps: 1, sparing: true },
  { gaps: 3.5, sparing: true },
  { gaps: 1, sparing: false },
  { gaps: 3.5, sparing: false },
];

const overlap = (a: Area, b: Area): boolean =>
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

/** Writes labels beside points, never over one another or a mark. One with no room is left out. */
export class Labeller {
  private readonly taken: Area[] = [];
  private readonly lines: (readonly [Point, Point])[] = [];

  constructor(
    private readonly page: Page,
    private readonly within: Area,
  ) {}

  reserve([x, y]: Point, radius: number): void {
    this.taken.push(areaAt(x, y, CENTRED, 2 * radius, 2 * radius));
  }

  /** A stalk or an arrow, which a label covers only if it has nowhere else to go. */
  spare(from: Point, to: Point): void {
    this.lines.push([from, to]);
  }

  over(text: string, [x, y]: Point, type: FontStyle): void {
    const area = areaAt(x, y, CENTRED, widthOf(text, type) + 1, type.size);
    if (this.isFree(area, true)) this.write(text, area, type);
  }

  /** Next to the point, or failing that a little way off, at the end of a leader. */
  beside(words: string, [x, y]: Point, gap: number, type: FontStyle): void {
    const { text } = fitted(words, type, LONGEST, type.size);
    const width = widthOf(text, type) + 1;
    for (const { gaps, sparing } of ATTEMPTS) {
      for (const side of SIDES) {
        const [endX, endY] = [x + side[0] * gap * gaps, y + side[1] * gap * gaps];
        const area = areaAt(endX, endY, side, width, type.size);
        if (!this.isFree(area, sparing)) continue;
        if (gaps > 1) this.page.line(x, y, endX, endY, { weight: 0.25 });
        return this.write(text, area, type);
      }
    }
  }

  private isFree(area: Area, sparing: boolean): boolean {
    if (!inside(area, this.within) || this.taken.some((other) => overlap(area, other))) return false;
    return !sparing || !this.lines.some((line) => crosses(line, area));
  }

  private write(text: string, area: Area, type: FontStyle): void {
    this.taken.push(area);
    this.page.box(area.x, area.y, area.width, area.height, { fill: 'white', weight: 0 });
    this.page.text(text, area.x + 0.5, area.y + area.height * 0.84, type);
  }
}
