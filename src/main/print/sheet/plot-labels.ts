import type { Page, Point } from '../pdf/page';
import { fitted, widthOf, type Type } from '../pdf/type';

export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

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

  /** With no gap, it is centred on the point or not written at all. */
  write(words: string, [x, y]: Point, gap: number, type: Type): void {
    const { text } = fitted(words, type, LONGEST, type.size);
    const [width, height] = [widthOf(text, type) + 1, type.size];
    const { within } = this;
    for (const [dx, dy] of gap === 0 ? [[0, 0] as const] : SIDES) {
      const area = {
        x: x + dx * gap + ((dx - 1) * width) / 2,
        y: y + dy * gap + ((dy - 1) * height) / 2,
        width,
        height,
      };
      const across = area.x >= within.x && area.x + width <= within.x + within.width;
      const down = area.y >= within.y && area.y + height <= within.y + within.height;
      if (!across || !down || this.taken.some((other) => overlap(area, other))) continue;
      this.taken.push(area);
      this.page.box(area.x, area.y, width, height, { fill: 'white', weight: 0 });
      this.page.text(text, area.x + 0.5, area.y + height * 0.84, type);
      return;
    }
  }
}
