import type { Area, Page, Point } from '../pdf/page';
import { fitted, widthOf, type Type } from '../pdf/type';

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

const overlap = (a: Area, b: Area): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

const inside = (a: Area, b: Area): boolean =>
  a.x >= b.x && a.x + a.width <= b.x + b.width && a.y >= b.y && a.y + a.height <= b.y + b.height;

/** Writes labels beside points, never over one another or a mark. One with no room is left out. */
export class Labeller {
  private readonly taken: Area[] = [];

  constructor(
    private readonly page: Page,
    private readonly within: Area,
  ) {}

  reserve([x, y]: Point, radius: number): void {
    this.taken.push({ x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius });
  }

  over(text: string, at: Point, type: Type): void {
    this.write(text, at, [0, 0], type);
  }

  /** Next to the point, or failing that a little way off, at the end of a leader. */
  beside(words: string, [x, y]: Point, gap: number, type: Type): void {
    const { text } = fitted(words, type, LONGEST, type.size);
    for (const reach of [gap, gap * 3.5]) {
      for (const [dx, dy] of SIDES) {
        const end: Point = [x + dx * reach, y + dy * reach];
        if (!this.write(text, end, [dx, dy], type)) continue;
        if (reach > gap) this.page.line(x, y, ...end, { weight: 0.25 });
        return;
      }
    }
  }

  private write(text: string, [x, y]: Point, [dx, dy]: Point, type: Type): boolean {
    const [width, height] = [widthOf(text, type) + 1, type.size];
    const area = { x: x + ((dx - 1) * width) / 2, y: y + ((dy - 1) * height) / 2, width, height };
    if (!inside(area, this.within) || this.taken.some((other) => overlap(area, other))) return false;
    this.taken.push(area);
    this.page.box(area.x, area.y, width, height, { fill: 'white', weight: 0 });
    this.page.text(text, area.x + 0.5, area.y + height * 0.84, type);
    return true;
  }
}
