import { along } from '../../../../shared/base/space/direction';
import { ZERO, type Vec } from '../../../../shared/base/space/vector';
import { velocityOf } from '../../../../shared/team/sheet/approach';
import type { Sheet, ContactRow } from '../../../../shared/team/sheet/sheet';
import type { Page, Point } from '../../pdf/page';

export type MarkShape = 'ship' | 'contact' | 'ally' | 'own' | 'lost' | 'landmark';

export interface PlotMark {
  readonly shape: MarkShape;
  readonly label: string;
  readonly range: number;
  /** From the ship, by the printed figures. */
  readonly offset: Vec;
  readonly velocity: Vec;
}

/** Something this many times as far as the farthest contact would shrink the rest to a dot. */
const FARTHEST = 1.6;

const markOf = (shape: MarkShape, { name, fix, vector }: ContactRow, label = name): PlotMark => ({
  shape,
  label,
  range: fix.range,
  offset: along(fix, fix.range),
  velocity: velocityOf(vector),
});

/** The ship first, then what matters most: the earlier a mark, the better the place for its label. */
export function marksOf(sheet: Sheet, mostContacts: number): { marks: PlotMark[]; leftOut: number } {
  const contacts = sheet.contacts.map((it) => markOf(it.remarks.includes('ally') ? 'ally' : 'contact', it));
  const near = contacts.slice(0, mostContacts);
  const others = [
    ...sheet.consorts.map((it) => markOf('own', it, it.tag)),
    ...sheet.lost.slice(0, mostContacts).map((it) => markOf('lost', it)),
    ...sheet.landmarks.slice(0, mostContacts).map((it) => markOf('landmark', it)),
  ];
  const onlyFriends = near.every(({ shape }) => shape === 'ally');
  const reach = onlyFriends ? Infinity : FARTHEST * Math.max(40, near.at(-1)?.range ?? 0);
  const shown = [...near, ...others.filter(({ range }) => range <= reach)];
  const ship: PlotMark = {
    shape: 'ship',
    label: '',
    range: 0,
    offset: ZERO,
    velocity: velocityOf(sheet.readings?.vector),
  };
  const all = contacts.length + sheet.consorts.length + sheet.lost.length + sheet.landmarks.length;
  return { marks: [ship, ...shown], leftOut: all - shown.length };
}

export function drawShape(page: Page, shape: MarkShape, [x, y]: Point, size: number): void {
  const solid = { fill: 'black', weight: 0 } as const;
  const hollow = { fill: 'white', weight: size / 3.2 } as const;
  const corners = (...points: Point[]) => points.map(([dx, dy]): Point => [x + dx * size, y + dy * size]);
  const triangle = corners([0, -1.4], [1.25, 0.9], [-1.25, 0.9]);
  switch (shape) {
    case 'ship':
      return page.polygon(triangle, { ...solid, weight: size / 3.2 });
    case 'own':
      return page.polygon(corners([0, -1.1], [1, 0.7], [-1, 0.7]), hollow);
    case 'contact':
      return page.circle(x, y, size * 1.1, solid);
    case 'ally':
      return page.box(x - size * 0.85, y - size * 0.85, size * 1.7, size * 1.7, hollow);
    case 'lost':
      return page.circle(x, y, size, hollow);
    case 'landmark':
      return page.polygon(corners([0, -1.3], [1.3, 0], [0, 1.3], [-1.3, 0]), hollow);
  }
}

/** An arrow too short to clear its mark is drawn just long enough to show which way it points. */
export function visibleTip([x, y]: Point, tip: Point, size: number): Point {
  const length = Math.hypot(tip[0] - x, tip[1] - y);
  const stretch = (size * 3.4) / length;
  return length < 0.01 || stretch <= 1 ? tip : [x + (tip[0] - x) * stretch, y + (tip[1] - y) * stretch];
}

export function drawArrow(page: Page, [x, y]: Point, [tipX, tipY]: Point, size: number): void {
  const length = Math.hypot(tipX - x, tipY - y);
  if (length < size) return;
  const [dx, dy] = [((tipX - x) / length) * size, ((tipY - y) / length) * size];
  const [baseX, baseY] = [tipX - dx * 1.7, tipY - dy * 1.7];
  page.line(x, y, baseX, baseY, { weight: size / 2.8 });
  const barb = (side: number): Point => [baseX - dy * side, baseY + dx * side];
  page.polygon([[tipX, tipY], barb(0.65), barb(-0.65)], { fill: 'black', weight: 0 });
}
