import type { Vec } from '../../../../shared/base/space/vector';
import type { Area, Point } from '../../pdf/page';

/** The part of space that a plot shows, and how it lies on the page. */
export interface PlotFrame {
  readonly field: Area;
  /** From an offset from the ship to a point on the page. */
  readonly place: (offset: Vec) => Point;
  readonly holds: (point: Point, inset: number) => boolean;
  /** Where a line from the ship, going this way, comes within `inset` of the frame's edge. */
  readonly toEdge: (way: Vec, inset: number) => Point;
  /** Enough rings to reach the farthest corner. */
  readonly rings: { readonly step: number; readonly count: number };
}

const RING_STEPS = [1, 2, 2.5, 5, 10];
const MOST_RINGS = 7;
/** In k. The frame always shows at least this much on every side of the ship. */
const LEAST_ROUND_SHIP = 15;

function ringsTo(farthest: number): PlotFrame['rings'] {
  const magnitude = 10 ** Math.floor(Math.log10(farthest / MOST_RINGS));
  const steps = RING_STEPS.map((step) => step * magnitude).filter(Number.isInteger);
  const step = steps.find((size) => size * MOST_RINGS >= farthest) ?? farthest;
  return { step, count: Math.floor(farthest / step) };
}

/** The largest drawing of these points that fits the field. The ship is off centre when the fight is to one side. */
export function frameFor(points: readonly Vec[], field: Area, depth: number, margin: number): PlotFrame {
  const lift = Math.sqrt(1 - depth * depth);
  const riseOf = (point: Vec) => point[1] * depth + point[2] * lift;
  const span = (figures: number[]) =>
    [Math.min(-LEAST_ROUND_SHIP, ...figures), Math.max(LEAST_ROUND_SHIP, ...figures)] as const;
  const [[west, east], [low, high]] = [span(points.map((point) => point[0])), span(points.map(riseOf))];
  const zoom = Math.min((field.width - 3 * margin) / (east - west), (field.height - 1.6 * margin) / (high - low));
  const x = field.x + (field.width - (east + west) * zoom) / 2;
  const y = field.y + (field.height + (high + low) * zoom) / 2;
  const [left, right, above, below] = [x - field.x, field.x + field.width - x, y - field.y, field.y + field.height - y];
  const place = (point: Vec): Point => [x + point[0] * zoom, y - riseOf(point) * zoom];
  return {
    field,
    place,
    holds: ([across, down], inset) =>
      Math.min(across - x + left, x + right - across, down - y + above, y + below - down) >= inset,
    toEdge(way, inset) {
      const [dx, dy] = [way[0], -riseOf(way)];
      const times = (run: number, back: number, on: number) =>
        run === 0 ? Infinity : ((run < 0 ? back : on) - inset) / Math.abs(run);
      const far = Math.min(times(dx, left, right), times(dy, above, below));
      return [x + dx * far, y + dy * far];
    },
    rings: ringsTo(Math.hypot(Math.max(left, right), Math.max(above, below) / depth) / zoom),
  };
}
