import { along, NORTH } from '../../../shared/base/space/direction';
import { add, between, scale, type Vec } from '../../../shared/base/space/vector';
import type { Marker, Plot, MarkerShape, PlotSphere, PlotStroke } from '../../../shared/team/replay/plot';
import { drawRings, drawTable } from './draw-plane';
import { cssOf, inkOf, type Rgb } from './colours';
import { MAJOR } from './labels';
import { drawCircle } from './renderer';
import { addLabel, type Sketch } from './draw-context';

const WHITE: Rgb = [1, 1, 1];
const FLAME: Rgb = [1, 0.62, 0.25];

/** In pixels: a vessel drawn to scale would be invisible at any zoom. */
const RADIUS: Record<MarkerShape, number> = { ship: 13, unknown: 8, drone: 7, torpedo: 8, landmark: 13, wreck: 5 };
const RANK: Record<MarkerShape, number> = {
  ship: MAJOR + 2,
  unknown: MAJOR + 1,
  landmark: MAJOR,
  drone: 4,
  torpedo: 3,
  wreck: 2,
};

const FILL = { ghost: 0, dim: 0.3 };

export function drawPlot(sketch: Sketch, plot: Plot, selected?: string): void {
  if (plot.table) drawTable(sketch, plot.table);
  else drawRings(sketch);
  plot.shells?.forEach((shell, index) => drawShell(sketch, shell, index));
  plot.strokes?.forEach((stroke, index) => drawStroke(sketch, stroke, index));
  for (const marker of plot.markers) drawMarker(sketch, marker, marker.id === selected);
}

function drawMarker(sketch: Sketch, marker: Marker, selected: boolean): void {
  const { pen, lens } = sketch;
  const { shape, position, look } = marker;
  const colour = inkOf(marker.colour);
  const radius = RADIUS[shape] * lens.zoom;
  if (shape === 'wreck') pen.disc('cross', position, radius, colour, 0.7);
  else if (shape === 'landmark') {
    drawStalk(sketch, position, colour, 0.4);
    pen.disc('glow', position, radius * 3.4, colour, 0.4);
    pen.disc('world', position, radius, colour, 1);
  } else {
    const nose = along(marker.heading ?? NORTH);
    drawStalk(sketch, position, colour, (shape === 'torpedo' ? 0.2 : 0.5) * (look ? 0.5 : 1));
    if (!look) pen.disc('glow', position, radius * 2.6, colour, 0.3);
    if (marker.flame) drawFlame(sketch, position, nose, radius, marker.flame);
    pen.hull(shape, position, nose, radius, colour, look ? FILL[look] : 1);
  }
  if (selected) pen.disc('ring', position, radius + 9 * lens.zoom, WHITE, 0.95);
  if (!marker.label) return;
  addLabel(sketch, position, {
    key: marker.id,
    text: marker.label,
    note: marker.note,
    colour: cssOf(colour, look ? 0.85 : 1),
    size: RANK[shape] >= MAJOR && look !== 'ghost' ? 13 : 11,
    clearance: RADIUS[shape] + (selected ? 11 : 4),
    stacks: shape !== 'ship' && shape !== 'landmark' && shape !== 'wreck',
    rank: selected ? 20 : RANK[shape] - (look === 'ghost' ? 1 : 0),
  });
}

/** Solid above the plane and dashed below it, so that depth can be read in a still picture. */
function drawStalk({ pen, lens, hub }: Sketch, position: Vec, colour: Rgb, alpha: number): void {
  const foot: Vec = [position[0], position[1], hub[2]];
  const height = position[2] - hub[2];
  if (Math.abs(height) < lens.perPixel(position) * 3 || lens.pose.tilt > 88) return;
  pen.line(position, foot, { colour, width: lens.zoom, dash: height < 0 ? 6 : 0 }, alpha, alpha * 0.6);
  pen.disc('dot', foot, 2 * lens.zoom, colour, alpha * 1.3);
}

function drawFlame({ pen, lens }: Sketch, position: Vec, nose: Vec, radius: number, flame: number): void {
  const astern = (radii: number): Vec => add(position, scale(nose, -radii * radius * lens.perPixel(position)));
  pen.line(astern(0.5), astern(1.4 + 3.2 * flame), { colour: FLAME, width: radius * 0.9, glowing: true }, 1, 0);
  pen.line(astern(0.5), astern(1 + 1.8 * flame), { colour: [1, 0.95, 0.8], width: radius * 0.17 }, 1, 0);
}

const LINES = {
  trail: { width: 2, alpha: 0.8, dash: 0 },
  vector: { width: 1.2, alpha: 0.75, dash: 0 },
  plan: { width: 1.8, alpha: 0.95, dash: 7 },
  sight: { width: 1.1, alpha: 0.6, dash: 4 },
  beam: { width: 2, alpha: 1, dash: 0 },
  measure: { width: 1.6, alpha: 1, dash: 0 },
} as const;

function drawStroke(sketch: Sketch, stroke: PlotStroke, index: number): void {
  const { pen, lens } = sketch;
  const { style, points, strength = 1 } = stroke;
  const first = points[0];
  const last = points.at(-1);
  if (!first || !last) return;
  const colour = inkOf(stroke.colour);
  const alpha = LINES[style].alpha * strength;
  const line = {
    colour: style === 'beam' ? WHITE : colour,
    width: LINES[style].width * lens.zoom,
    dash: LINES[style].dash,
  };
  const fade = style === 'trail' ? 1 / (points.length - 1) : 0;
  if (style === 'beam') pen.line(first, last, { colour, width: 20 * lens.zoom, glowing: true }, strength);
  for (let step = 1; step < points.length; step++) {
    const share = fade ? step * fade : 1;
    pen.line(points[step - 1] ?? first, points[step] ?? last, line, alpha * (share - fade), alpha * share);
  }
  if (style === 'vector') pen.disc('dot', last, 1.9 * lens.zoom, colour, alpha);
  if (style === 'plan') pen.disc('ring', last, 5 * lens.zoom, colour, alpha);
  if (!stroke.label) return;
  const major = style === 'measure';
  addLabel(sketch, between(first, last, 0.5), {
    key: `stroke:${index}`,
    text: stroke.label,
    colour: cssOf(colour),
    size: major ? 14 : 11,
    clearance: 7,
    rank: major ? 30 : 4.5,
  });
}

function drawShell(sketch: Sketch, shell: PlotSphere, index: number): void {
  const { pen, lens } = sketch;
  const { style, centre, radius, strength = 1 } = shell;
  const colour = inkOf(shell.colour);
  if (style === 'ping') return pen.disc('ring', centre, radius * lens.zoom, colour, strength);
  if (style === 'flash') {
    pen.disc('glow', centre, radius * lens.zoom, colour, strength * 0.8);
    pen.disc('glow', centre, radius * lens.zoom * 0.3, WHITE, strength);
    return;
  }
  if (style === 'reach') drawCircle(pen, centre, radius, { colour, width: 1.1 * lens.zoom }, strength * 0.45);
  // From inside a sphere there is no outline to draw, and from close by it looks larger than its radius.
  const share = radius / lens.depthOf(centre);
  if (share <= 0 || share > 0.9) return;
  const outline = radius / Math.sqrt(1 - share * share);
  pen.disc(style === 'blast' ? 'fireball' : 'bubble', centre, outline / lens.perPixel(centre), colour, strength);
  if (!shell.label) return;
  const label = { key: `shell:${index}`, text: shell.label, colour: cssOf(colour), size: 11, clearance: 0, rank: 4.5 };
  const rim = [scale(lens.up, outline), scale(lens.up, -outline), scale(lens.right, outline * 0.9)]
    .map((offset) => add(centre, offset))
    .find((position) => lens.shows(lens.project(position) ?? { x: -1, y: -1 }));
  if (rim) addLabel(sketch, rim, label);
}
