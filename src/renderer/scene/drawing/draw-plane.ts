import { along, directionOf } from '../../../shared/base/space/direction';
import { add, addScaled, subtract, type Vec } from '../../../shared/base/space/vector';
import type { Table } from '../../../shared/model/vessels/design';
import { tableCorners } from '../../../shared/team/replay/plot';
import type { ScreenPoint, Viewport } from '../camera/viewport';
import { visibleRgb } from './colours';
import { addLabel, drawCircle, type DrawContext, type SceneLine } from './renderer';
import { roundStep } from './round-step';

const RULE: SceneLine = { colour: [0.36, 0.56, 0.82], width: 1 };
const RIM: SceneLine = { ...RULE, width: 1.6 };
const FIGURES = { colour: '#8399b8', size: 11, clearance: 0, rank: 1 };
const TICKS = Array.from({ length: 180 }, (_, tick) => ({
  bearing: tick * 2,
  way: along({ bearing: tick * 2, elevation: 0 }),
}));
const SUN = '#ffd98a';
const SUN_RADII = 4;

const rangeText = (range: number): string => `${Number(range.toPrecision(6))}k`;

function compassRadius({ pose, width, height, spread }: Viewport): number {
  const tilt = (Math.abs(pose.tilt) * Math.PI) / 180;
  return pose.span * Math.min((0.8 * width) / height, 0.86 / (Math.sin(tilt) + 0.86 * spread * Math.cos(tilt)));
}

export function drawRings(drawing: DrawContext): void {
  const { renderer, viewport, ringCentre } = drawing;
  const toCentre = subtract(viewport.pose.centre, ringCentre);
  const offCentre = Math.hypot(toCentre[0], toCentre[1]);
  const radius = compassRadius(viewport) + offCentre * 0.8;
  const at = (bearing: number, range: number): Vec => add(ringCentre, along({ bearing, elevation: 0 }, range));
  const step = roundStep(radius / 7);
  const outermost = radius * 1.6;
  const edgeOn = Math.abs(viewport.pose.tilt) < 4;
  const aside = edgeOn ? 90 : 110;
  const figuresBearing =
    offCentre > viewport.pose.span * 0.7 && !edgeOn
      ? directionOf(toCentre).bearing + 25
      : viewport.pose.bearing + aside;
  for (let ring = 1; ring * step < outermost; ring++) {
    const range = ring * step;
    drawCircle(renderer, ringCentre, range, RULE, 0.42 * (1 - range / outermost));
    if (range < radius * 0.94) {
      addLabel(drawing, at(figuresBearing, range), { ...FIGURES, key: `ring:${ring}`, text: rangeText(range) });
    }
  }
  drawCircle(renderer, ringCentre, radius, RIM, 0.5);
  for (const { bearing, way } of TICKS) {
    const tick = bearing % 30 === 0 ? 0.035 : bearing % 10 === 0 ? 0.02 : 0.009;
    renderer.line(addScaled(ringCentre, way, radius), addScaled(ringCentre, way, radius * (1 + tick)), RULE, 0.6);
    if (bearing % 30 !== 0) continue;
    renderer.line(ringCentre, at(bearing, radius), RULE, 0.04, bearing % 90 === 0 ? 0.32 : 0.16);
    if (edgeOn && bearing % 90 !== 0) continue;
    addLabel(drawing, at(bearing, radius * 1.085), { ...FIGURES, key: `bearing:${bearing}`, text: `${bearing}°` });
  }
  drawSun(drawing, radius);
}

/** Without this label, the rings' figures would be misread as ranges from the origin. */
export function labelRingCentre(drawing: DrawContext): void {
  addLabel(drawing, drawing.ringCentre, { ...FIGURES, key: 'plane:centre', text: 'centre of view', rank: 0 });
}

/** The Sun is a direction and not a place, so it stands as far to the north as the picture allows. */
function drawSun(drawing: DrawContext, radius: number): void {
  const { renderer, viewport, ringCentre } = drawing;
  const north = (radii: number): Vec => add(ringCentre, [0, radii * radius, 0]);
  const margin = 46 * viewport.zoom;
  const isInside = ({ x, y }: ScreenPoint): boolean =>
    x > margin / 2 && x < viewport.width - margin / 2 && y > margin * 1.5 && y < viewport.height - margin / 2;
  const fits = (radii: number): boolean => {
    const at = viewport.project(north(radii));
    return at !== undefined && isInside(at);
  };
  let radii = SUN_RADII;
  while (radii > 0.5 && !fits(radii)) radii -= 0.1;
  if (!fits(radii)) return;
  // A binary search for the picture's edge keeps the Sun from moving in jerks.
  for (let stride = 0.05; stride > 0.001 && radii < SUN_RADII; stride /= 2) if (fits(radii + stride)) radii += stride;
  const position = north(radii);
  renderer.line(north(Math.min(1, radii)), position, { colour: visibleRgb(SUN), width: 1, dash: 5 }, 0.1, 0.4);
  renderer.disc('glow', position, 70 * viewport.zoom, visibleRgb(SUN), 0.5);
  renderer.disc('dot', position, 5 * viewport.zoom, [1, 0.97, 0.88], 1);
  addLabel(drawing, position, { key: 'plane:sun', text: 'Sun 0°', colour: SUN, size: 11, clearance: 11, rank: 2 });
}

/** A table is ruled in inches from its south-west corner, as a tape measure would find them. */
export function drawTable(drawing: DrawContext, table: Table): void {
  const { renderer, viewport } = drawing;
  const [east, north] = [table.width / 2, table.depth / 2];
  const step = 6 * Math.max(1, roundStep(Math.max(east, north) / 60));
  const margin = 16 * viewport.zoom * viewport.perPixel([0, 0, 0]);
  const mark = (edge: string, inches: number) => ({ ...FIGURES, key: `${edge}:${inches}`, text: `${inches}″` });
  for (let inches = 0; inches <= table.width; inches += step) {
    renderer.line([inches - east, -north, 0], [inches - east, north, 0], RULE, 0.25);
    addLabel(drawing, [inches - east, -north - margin, 0], mark('east', inches));
  }
  for (let inches = step; inches <= table.depth; inches += step) {
    renderer.line([-east, inches - north, 0], [east, inches - north, 0], RULE, 0.25);
    addLabel(drawing, [-east - margin * 1.3, inches - north, 0], mark('north', inches));
  }
  tableCorners(table).forEach((corner, index, corners) =>
    renderer.line(corner, corners[(index + 1) % 4] ?? corner, RIM, 0.9),
  );
  const clock = { colour: SUN, size: 12, clearance: 0, rank: 2 };
  addLabel(drawing, [0, north + margin, 0], { ...clock, key: 'clock:12', text: '12 o’clock' });
  addLabel(drawing, [east + margin * 2.4, 0, 0], { ...clock, key: 'clock:3', text: '3 o’clock' });
}
