import { along } from '../../../../shared/base/space/direction';
import { add, length, scale, type Vec } from '../../../../shared/base/space/vector';
import { counted } from '../../../../shared/base/text/words';
import type { Sheet } from '../../../../shared/team/sheet/sheet';
import type { Area, Page, Point } from '../../pdf/page';
import { Labeller } from './plot-labels';
import { drawArrow, drawShape, marksOf, visibleTip, type PlotMark, type MarkShape } from './plot-marks';

export interface Scale {
  /** The map is seen tilted from the south, so that a stalk cannot be taken for a step north. This is the squeeze. */
  readonly depth: number;
  readonly markSize: number;
  readonly typeSize: number;
  readonly keyLines: 1 | 2;
  /** At most. */
  readonly contacts: number;
  readonly rings: number;
  /** In degrees. */
  readonly labelEvery: number;
}

export const LARGE: Scale = {
  depth: 0.6,
  markSize: 3.2,
  typeSize: 9,
  keyLines: 1,
  contacts: 30,
  rings: 5,
  labelEvery: 30,
};
export const SMALL: Scale = {
  depth: 0.72,
  markSize: 2.3,
  typeSize: 7,
  keyLines: 2,
  contacts: 12,
  rings: 4,
  labelEvery: 90,
};

type Projection = (offset: Vec) => Point;

const KEY_LINE = 8.5;
/** As a share of the outer ring. */
const LONGEST_ARROW = 0.42;
/** The direction of each tick on the outer ring. */
const TICKS = Array.from({ length: 36 }, (_, index) => along({ bearing: index * 10, elevation: 0 }));
const RING_STEPS = [1, 2, 2.5, 5, 10];
const ARROW_TURNS = [20, 10, 5, 3, 2, 1, 0.5, 0.2, 0.1];
const KEY: readonly MarkShape[] = ['contact', 'ally', 'own', 'lost', 'landmark'];

/** Round rings that hold everything. */
function ringsFor(marks: readonly PlotMark[], most: number): { step: number; count: number } {
  const farthest = Math.max(20, ...marks.map(({ range }) => range));
  const magnitude = 10 ** Math.floor(Math.log10(farthest / most));
  const steps = RING_STEPS.map((step) => step * magnitude).filter(Number.isInteger);
  const step = steps.find((size) => size * most >= farthest) ?? farthest;
  return { step, count: Math.ceil(farthest / step) };
}

function drawGrid(page: Page, place: Projection, step: number, count: number): void {
  const edge = step * count;
  const [x, y] = place([0, 0, 0]);
  const [east, north] = place([edge, edge, 0]);
  const [across, down] = [east - x, y - north];
  for (let ring = 1; ring <= count; ring++) {
    page.ellipse(x, y, (across * ring) / count, (down * ring) / count, { weight: ring === count ? 0.7 : 0.25 });
  }
  page.line(x - across, y, x + across, y, { weight: 0.25 });
  page.line(x, y - down, x, y + down, { weight: 0.25 });
  TICKS.forEach((tick, index) => {
    const [from, to] = index % 3 === 0 ? [1 - 4 / across, 1 + 4 / across] : [1, 1 + 2.5 / across];
    const [dx, dy] = [tick[0] * across, tick[1] * down];
    page.line(x + dx * from, y - dy * from, x + dx * to, y - dy * to);
  });
}

function drawKey(
  page: Page,
  area: Area,
  marks: readonly PlotMark[],
  note: string,
  { keyLines, typeSize }: Scale,
): void {
  const size = typeSize * 0.9;
  const bottom = area.y + area.height;
  const wide = keyLines === 1;
  let x = area.x + 3;
  const baseline = bottom - 1 - KEY_LINE * (keyLines - 1);
  for (const shape of KEY.filter((known) => marks.some((mark) => mark.shape === known))) {
    drawShape(page, shape, [x, baseline - 2.4], 2.3);
    x += page.text(shape, x + 5.5, baseline, { size }) + 15;
  }
  if (wide) page.text(note, area.x + area.width, bottom - 1, { size, align: 'right', width: area.x + area.width - x });
  else page.text(note, area.x, bottom - 1, { size, width: area.width, least: 5 });
}

/** The largest drawing of these points and of the outer ring that fits the field, with room for the bearings. */
function projection(points: readonly Vec[], edge: number, field: Area, { depth, typeSize }: Scale): Projection {
  const lift = Math.sqrt(1 - depth * depth);
  const riseOf = (point: Vec) => point[1] * depth + point[2] * lift;
  const across = Math.max(edge, ...points.map((point) => Math.abs(point[0])));
  const up = Math.max(edge * depth, ...points.map(riseOf));
  const down = Math.max(edge * depth, ...points.map((point) => -riseOf(point)));
  const zoom = Math.min((field.width / 2 - typeSize * 2.8) / across, (field.height - typeSize * 3.4) / (up + down));
  const [x, y] = [field.x + field.width / 2, field.y + field.height / 2 + ((up - down) * zoom) / 2];
  return (point) => [x + point[0] * zoom, y - riseOf(point) * zoom];
}

/** A polar plot round the ship, with a stalk for each height and an arrow for each vector. */
export function drawSheetPlot(page: Page, sheet: Sheet, area: Area, chosen: Scale): void {
  const { markSize, typeSize } = chosen;
  const { marks, leftOut } = marksOf(sheet, chosen.contacts);
  const { step, count } = ringsFor(marks, chosen.rings);
  const edge = step * count;
  const fastest = Math.max(...marks.map(({ velocity }) => length(velocity)));
  const longest = edge * LONGEST_ARROW;
  const turns = ARROW_TURNS.find((each) => each * fastest <= longest) ?? longest / fastest;
  const tipOf = ({ offset, velocity }: PlotMark) => add(offset, scale(velocity, turns));
  const field = { x: area.x, y: area.y, width: area.width, height: area.height - KEY_LINE * chosen.keyLines - 2 };
  const place = projection([...marks.map(({ offset }) => offset), ...marks.map(tipOf)], edge, field, chosen);

  drawGrid(page, place, step, count);
  const labeller = new Labeller(page, field);
  for (const mark of marks) {
    const [x, y, z] = mark.offset;
    const [at, foot] = [place(mark.offset), place([x, y, 0])];
    const tip = visibleTip(at, place(tipOf(mark)), markSize);
    if (Math.abs(at[1] - foot[1]) > markSize) {
      page.line(...foot, ...at, { weight: 0.6, dash: z < 0 ? [1.6, 1.6] : undefined });
      page.line(foot[0] - markSize * 0.7, foot[1], foot[0] + markSize * 0.7, foot[1], { weight: 0.8 });
      labeller.spare(foot, at);
    }
    drawArrow(page, at, tip, markSize);
    labeller.spare(at, tip);
    labeller.reserve(at, markSize * 1.2);
    labeller.reserve(tip, markSize * 0.8);
  }
  for (const { label, shape, offset } of marks) {
    if (label) labeller.beside(label, place(offset), markSize * 1.5, { size: typeSize, bold: shape === 'contact' });
  }
  const small = { size: typeSize * 0.85 };
  for (let bearing = 0; bearing < 360; bearing += chosen.labelEvery) {
    const [east, north] = along({ bearing, elevation: 0 });
    const [x, y] = place([east * edge, north * edge, 0]);
    labeller.over(`${bearing}°`, [x + east * typeSize * 1.75, y - north * typeSize * 1.15], small);
  }
  for (let ring = 1; ring < count; ring++) labeller.over(`${ring * step}k`, place([0, -ring * step, 0]), small);
  for (const { shape, offset } of marks.toReversed()) drawShape(page, shape, place(offset), markSize);

  const arrows = fastest > 0 ? ` Arrows show ${counted(Number(turns.toPrecision(2)), 'turn')}.` : '';
  const note = `Rings every ${step}k.${arrows} Dashed is below.${leftOut > 0 ? ` ${leftOut} not shown.` : ''}`;
  drawKey(page, area, marks, note, chosen);
}
