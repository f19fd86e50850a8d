import type { Shape } from '../../shared/replay/plot';
import { along } from '../../shared/space/direction';
import type { Vec } from '../../shared/space/vector';
import type { Lens } from './lens';

/** Each from 0 to 1. */
export type Rgb = readonly [red: number, green: number, blue: number];

export type Hull = Exclude<Shape, 'landmark' | 'wreck'>;

export const DISCS = ['glow', 'bubble', 'fireball', 'world', 'ring', 'cross', 'dot'] as const;
export type Disc = (typeof DISCS)[number];

export interface Line {
  readonly colour: Rgb;
  /** In pixels, as is `dash`. */
  readonly width: number;
  readonly dash?: number;
  /** Fades toward its edges, and adds its light to what is behind it. */
  readonly glowing?: boolean;
}

/** The three things that a picture is made of. WebGL and the flat plot each have a pen. */
export interface Pen {
  begin(lens: Lens): void;
  line(from: Vec, to: Vec, line: Line, alpha: number, endAlpha?: number): void;
  /** Faces the camera. The radius is in pixels. */
  disc(kind: Disc, centre: Vec, radius: number, colour: Rgb, alpha: number): void;
  /** `fill` is 0 for an outline and 1 for a solid. */
  hull(shape: Hull, position: Vec, nose: Vec, radius: number, colour: Rgb, fill: number): void;
  finish(): void;
}

export const BACKDROP = '#070b14';

const LEAST_BRIGHTNESS = 0.55;
const inks = new Map<string, Rgb>();

/** An organiser may give a team any colour, so it is brightened, and then paled, until it shows against space. */
export function inkOf(colour: string): Rgb {
  let ink = inks.get(colour);
  if (!ink) {
    const channel = (at: number): number => (Number.parseInt(colour.slice(at, at + 2), 16) || 0) / 255;
    const lift = Math.min(1.4, 1 / Math.max(channel(1), channel(3), channel(5)));
    const [red, green, blue] = [channel(1) * lift, channel(3) * lift, channel(5) * lift];
    const brightness = 0.3 * red + 0.59 * green + 0.11 * blue;
    const white = brightness < LEAST_BRIGHTNESS ? (LEAST_BRIGHTNESS - brightness) / (1 - brightness) : 0;
    ink = [red + (1 - red) * white, green + (1 - green) * white, blue + (1 - blue) * white];
    inks.set(colour, ink);
  }
  return ink;
}

const styles = new WeakMap<Rgb, string>();

export function cssOf(ink: Rgb, alpha = 1): string {
  const channels = styles.get(ink) ?? ink.map((channel) => Math.round(channel * 255)).join();
  styles.set(ink, channels);
  return `rgba(${channels},${alpha})`;
}

const SIDES = 90;
const CIRCLE = Array.from({ length: SIDES }, (_, side) => along({ bearing: ((side + 1) * 360) / SIDES, elevation: 0 }));

/** So far from a centre along a level unit vector, with no arrays made on the way. */
export const outFrom = (centre: Vec, way: Vec, range: number): Vec => [
  centre[0] + way[0] * range,
  centre[1] + way[1] * range,
  centre[2],
];

/** A level circle. */
export function drawCircle(pen: Pen, centre: Vec, radius: number, line: Line, alpha: number): void {
  let last = outFrom(centre, [0, 1, 0], radius);
  for (const way of CIRCLE) {
    const next = outFrom(centre, way, radius);
    pen.line(last, next, line, alpha);
    last = next;
  }
}
