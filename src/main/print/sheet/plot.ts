import { counted } from '../../../shared/names';
import type { Sheet } from '../../../shared/sheet/sheet';
import { along } from '../../../shared/space/direction';
import { add, length, scale, type Vec } from '../../../shared/space/vector';
import type { Area, Page, Point } from '../pdf/page';
import { Labeller } from './plot-labels';
import { drawArrow, drawShape, marksOf, type Mark, type Shape } from './plot-marks';

// The map's plane is seen from the south and 37° above it, so that a stalk cannot be taken for a step north.
const DEPTH = 0.6;
const HEIGHT = 0.8;
const RING_STEPS = [1, 2, 2.5, 5, 10];
const ARROW_TURNS = [50, 20, 10, 5, 3, 2, 1, 0.5, 0.2, 0.1];
const KEY: readonly Shape[] = ['contact', 'ally', 'own', 'lost', 'landmark'];

/** Round rings that hold everything. */
function ringsFor(marks: readonly Mark[], most: number): { step: number; count: number } {
  const farthest = Math.max(20, ...marks.map(({ range }) => range));
  const magnitude = 10 ** Math.floor(Math.log10(farthest / most));
  const steps = RING_STEPS.map((step) => step * magnitude).filter(Number.isInteger);
  const step = steps.find((size) => size * most >= farthest) ?? farthest;
  return { step, count: Math.ceil(farthest / step) };
}

function drawGrid(page: Page, place: (offset: Vec) => Point, step: number, count: number): void {
  const at = (bearing: number, share: number) => place(along({ bearing, elevation: 0 }, step * count * share));
  const [x, y] = at(0, 0);
  const radius = at(90, 1)[0] - x;
  for (let ring = 1; ring <= count; ring++) {
    const across = (radius * ring) / count;
    page.ellipse(x, y, across, across * DEPTH, { weight: ring === count ? 0.7 : 0.25 });
  }
  const rays = (every: number, from: number, to: number) =>
    Array.from({ length: 360 / every }, (_, index) => [at(index * every, from), at(index * every, to)] as const);
  page.strokes(rays(90, 0, 1), { weight: 0.25 });
  page.strokes([...rays(10, 1, 1 + 2.5 / radius), ...rays(30, 1 - 4 / radius, 1 + 4 / radius)], { weight: 0.5 });
}

function drawKey(page: Page, area: Area, marks: readonly Mark[], note: string, size: number): void {
  const bottom = area.y + area.height;
  const wide = area.width > 400;
  let x = area.x + 3;
  const baseline = bottom - (wide ? 1 : 9.5);
  for (const shape of KEY.filter((known) => marks.some((mark) => mark.shape === known))) {
    drawShape(page, shape, [x, baseline - 2.4], 2.3);
    x += page.text(shape, x + 5.5, baseline, { size }) + 15;
  }
  if (wide) page.text(note, area.x + area.width, bottom - 1, { size, align: 'right', width: area.x + area.width - x });
  else page.text(note, area.x, bottom - 1, { size, width: area.width, least: 5 });
}

/** A polar plot round the ship, with a stalk for each height and an arrow for each vector. */
export function drawPlot(page: Page, sheet: Sheet, area: Area): void {
  const large = area.width > 400;
  const [size, typeSize, keyHeight] = large ? [3.2, 9, 12] : [2.3, 7, 18];
  const { marks, leftOut } = marksOf(sheet, large ? 30 : 12);
  const { step, count } = ringsFor(marks, large ? 5 : 3);
  const edge = step * count;
  const fastest = Math.max(...marks.map(({ velocity }) => length(velocity)));
  const turns = ARROW_TURNS.find((each) => each * fastest <= edge * 0.3) ?? (edge * 0.3) / fastest;

  const flat = ([x, y, z]: Vec): Point => [x, -y * DEPTH - z * HEIGHT];
  const tipOf = ({ offset, velocity }: Mark) => add(offset, scale(velocity, turns));
  const extents = marks.flatMap((mark) => [flat(mark.offset), flat(tipOf(mark))]);
  const across = Math.max(edge, ...extents.map(([x]) => Math.abs(x)));
  const [up, down] = [-1, 1].map((sign) => Math.max(edge * DEPTH, ...extents.map(([, y]) => sign * y))) as [
    number,
    number,
  ];
  const field = { ...area, height: area.height - keyHeight };
  const zoom = Math.min((field.width / 2 - typeSize * 2.8) / across, (field.height - typeSize * 3.4) / (up + down));
  const centre: Point = [field.x + field.width / 2, field.y + field.height / 2 + ((up - down) * zoom) / 2];
  const place = (offset: Vec): Point => {
    const [x, y] = flat(offset);
    return [centre[0] + x * zoom, centre[1] + y * zoom];
  };

  drawGrid(page, place, step, count);
  const labeller = new Labeller(page, field);
  for (const mark of marks) {
    const [at, tip] = [place(mark.offset), place(tipOf(mark))];
    labeller.reserve(at, size * 1.2);
    labeller.reserve(tip, size * 0.8);
  }
  for (const { label, shape, offset } of marks) {
    if (label) labeller.beside(label, place(offset), size * 1.5, { size: typeSize, bold: shape === 'contact' });
  }
  const small = { size: typeSize * 0.85 };
  for (let bearing = 0; bearing < 360; bearing += large ? 30 : 90) {
    const [x, y] = place(along({ bearing, elevation: 0 }, edge));
    const [east, north] = along({ bearing, elevation: 0 });
    labeller.over(`${bearing}°`, [x + east * typeSize * 1.75, y - north * typeSize * 1.15], small);
  }
  for (let ring = 1; ring < count; ring++) labeller.over(`${ring * step}k`, place([0, -ring * step, 0]), small);

  for (const mark of marks) {
    const [x, y, z] = mark.offset;
    const [at, foot] = [place(mark.offset), place([x, y, 0])];
    if (Math.abs(at[1] - foot[1]) > size) {
      page.line(...foot, ...at, { weight: 0.6, dash: z < 0 ? [1.6, 1.6] : undefined });
      page.line(foot[0] - size * 0.7, foot[1], foot[0] + size * 0.7, foot[1], { weight: 0.8 });
    }
    drawArrow(page, at, place(tipOf(mark)), size);
  }
  for (const { shape, offset } of marks.toReversed()) drawShape(page, shape, place(offset), size);
  const arrows = fastest > 0 ? ` Arrows show ${counted(Number(turns.toPrecision(2)), 'turn')}.` : '';
  const note = `Rings every ${step}k.${arrows} Dashed is below.${leftOut > 0 ? ` ${leftOut} not shown.` : ''}`;
  drawKey(page, area, marks, note, typeSize * 0.9);
}
