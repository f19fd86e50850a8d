import { along, directionOf } from '../../../shared/base/space/direction';
import { add, subtract, type Vec } from '../../../shared/base/space/vector';
import type { Table } from '../../../shared/model/vessels/design';
import { tableCorners } from '../../../shared/team/replay/plot';
import type { Lens } from '../camera/viewport';
import { inkOf } from './colours';
import { drawCircle, outFrom, type SceneLine } from './renderer';
import { roundStep } from './round-step';
import { addLabel, type Sketch } from './draw-context';

const RULE: SceneLine = { colour: [0.36, 0.56, 0.82], width: 1 };
const RIM: SceneLine = { ...RULE, width: 1.6 };
const FIGURES = { colour: '#8399b8', size: 11, clearance: 0, rank: 1 };
const TICKS = Array.from({ length: 180 }, (_, tick) => ({
  bearing: tick * 2,
  way: along({ bearing: tick * 2, elevation: 0 }),
}));
const SUN = '#ffd98a';
/** The farthest that it stands, in radii of the compass. */
const SUN_RADII = 4;

const rangeText = (range: number): string => `${Number(range.toPrecision(6))}k`;

/** As large as fits the picture, whatever the tilt. */
function compassRadius({ pose, width, height, spread }: Lens): number {
  const tilt = (Math.abs(pose.tilt) * Math.PI) / 180;
  return pose.span * Math.min((0.8 * width) / height, 0.86 / (Math.sin(tilt) + 0.86 * spread * Math.cos(tilt)));
}

/** Range rings and bearings, with the Sun at 0°. */
export function drawRings(sketch: Sketch): void {
  const { pen, lens, hub } = sketch;
  const toCentre = subtract(lens.pose.centre, hub);
  const offCentre = Math.hypot(toCentre[0], toCentre[1]);
  const radius = compassRadius(lens) + offCentre * 0.8;
  const at = (bearing: number, range: number): Vec => add(hub, along({ bearing, elevation: 0 }, range));
  const step = roundStep(radius / 7);
  const outermost = radius * 1.6;
  const edgeOn = Math.abs(lens.pose.tilt) < 4;
  // Ranges are written toward the middle of the picture, or else to the right of the hub.
  const aside = edgeOn ? 90 : 110;
  const figuresBearing =
    offCentre > lens.pose.span * 0.7 && !edgeOn ? directionOf(toCentre).bearing + 25 : lens.pose.bearing + aside;
  for (let ring = 1; ring * step < outermost; ring++) {
    const range = ring * step;
    drawCircle(pen, hub, range, RULE, 0.42 * (1 - range / outermost));
    if (range < radius * 0.94) {
      addLabel(sketch, at(figuresBearing, range), { ...FIGURES, key: `ring:${ring}`, text: rangeText(range) });
    }
  }
  drawCircle(pen, hub, radius, RIM, 0.5);
  for (const { bearing, way } of TICKS) {
    const tick = bearing % 30 === 0 ? 0.035 : bearing % 10 === 0 ? 0.02 : 0.009;
    pen.line(outFrom(hub, way, radius), outFrom(hub, way, radius * (1 + tick)), RULE, 0.6);
    if (bearing % 30 !== 0) continue;
    pen.line(hub, at(bearing, radius), RULE, 0.04, bearing % 90 === 0 ? 0.32 : 0.16);
    if (edgeOn && bearing % 90 !== 0) continue;
    addLabel(sketch, at(bearing, radius * 1.085), { ...FIGURES, key: `bearing:${bearing}`, text: `${bearing}°` });
  }
  drawSun(sketch, radius);
}

/** Says so when the rings are not about the plot's origin, lest their figures be misread. */
export function markHub(sketch: Sketch): void {
  addLabel(sketch, sketch.hub, { ...FIGURES, key: 'plane:hub', text: 'centre of view', rank: 0 });
}

/** The Sun is a direction and not a place, so it stands as far to the north as the picture allows. */
function drawSun(sketch: Sketch, radius: number): void {
  const { pen, lens, hub } = sketch;
  const north = (radii: number): Vec => add(hub, [0, radii * radius, 0]);
  const margin = 46 * lens.zoom;
  const fits = (radii: number): boolean => {
    const at = lens.project(north(radii));
    return (
      at !== undefined &&
      at.x > margin / 2 &&
      at.x < lens.width - margin / 2 &&
      at.y > margin * 1.5 &&
      at.y < lens.height - margin / 2
    );
  };
  let radii = SUN_RADII;
  while (radii > 0.5 && !fits(radii)) radii -= 0.1;
  if (!fits(radii)) return;
  // Closing in on the picture's edge keeps it from moving in jerks.
  for (let stride = 0.05; stride > 0.001 && radii < SUN_RADII; stride /= 2) if (fits(radii + stride)) radii += stride;
  const position = north(radii);
  pen.line(north(Math.min(1, radii)), position, { colour: inkOf(SUN), width: 1, dash: 5 }, 0.1, 0.4);
  pen.disc('glow', position, 70 * lens.zoom, inkOf(SUN), 0.5);
  pen.disc('dot', position, 5 * lens.zoom, [1, 0.97, 0.88], 1);
  addLabel(sketch, position, { key: 'plane:sun', text: 'Sun 0°', colour: SUN, size: 11, clearance: 11, rank: 2 });
}

/** A tabletop, ruled in inches from its south-west corner, as a tape measure would find them. */
export function drawTable(sketch: Sketch, table: Table): void {
  const { pen, lens } = sketch;
  const [east, north] = [table.width / 2, table.depth / 2];
  const step = 6 * Math.max(1, roundStep(Math.max(east, north) / 60));
  const margin = 16 * lens.zoom * lens.perPixel([0, 0, 0]);
  for (let inches = 0; inches <= table.width; inches += step) {
    pen.line([inches - east, -north, 0], [inches - east, north, 0], RULE, 0.25);
    addLabel(sketch, [inches - east, -north - margin, 0], { ...FIGURES, key: `east:${inches}`, text: `${inches}″` });
  }
  for (let inches = step; inches <= table.depth; inches += step) {
    pen.line([-east, inches - north, 0], [east, inches - north, 0], RULE, 0.25);
    addLabel(sketch, [-east - margin * 1.3, inches - north, 0], {
      ...FIGURES,
      key: `north:${inches}`,
      text: `${inches}″`,
    });
  }
  tableCorners(table).forEach((corner, index, corners) =>
    pen.line(corner, corners[(index + 1) % 4] ?? corner, RIM, 0.9),
  );
  const clock = { colour: SUN, size: 12, clearance: 0, rank: 2 };
  addLabel(sketch, [0, north + margin, 0], { ...clock, key: 'clock:12', text: '12 o’clock' });
  addLabel(sketch, [east + margin * 2.4, 0, 0], { ...clock, key: 'clock:3', text: '3 o’clock' });
}
