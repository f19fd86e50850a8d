import type { Page, Point } from '../../pdf/page';
import type { MarkShape } from './plot-marks';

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
      return page.circle(x, y, size * 1.25, solid);
    case 'torpedo':
      return page.polygon(corners([0, -1.25], [1.25, 0], [0, 1.25], [-1.25, 0]), solid);
    case 'ally':
      return page.box(x - size * 0.85, y - size * 0.85, size * 1.7, size * 1.7, hollow);
    case 'lost':
      return page.circle(x, y, size, hollow);
    case 'landmark':
      page.circle(x, y, size * 1.3, hollow);
      return page.circle(x, y, size * 0.4, solid);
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

/** The arrow for a mark beyond the plot's edge is hollow and has no shaft, so that it is not taken for a vector. */
export function drawPointer(page: Page, [x, y]: Point, [tipX, tipY]: Point, size: number): void {
  const length = Math.hypot(tipX - x, tipY - y);
  const [dx, dy] = [((tipX - x) / length) * size, ((tipY - y) / length) * size];
  const barb = (side: number): Point => [tipX - dx * 1.7 - dy * side, tipY - dy * 1.7 + dx * side];
  page.polygon([[tipX, tipY], barb(1), [tipX - dx * 1.2, tipY - dy * 1.2], barb(-1)], { fill: 'white', weight: 0.7 });
}
