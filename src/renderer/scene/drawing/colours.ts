import { memoised } from '../../../shared/base/core/memoised';
import { INK } from '../../../shared/team/replay/plot';

/** Each channel runs from 0 to 1. */
export type Rgb = readonly [red: number, green: number, blue: number];

export const BACKDROP = '#070b14';

const LEAST_BRIGHTNESS = 0.55;

/** An organiser may give a team any colour, so it is brightened, and then paled, until it shows against space. */
export const visibleRgb = memoised((colour: string): Rgb => {
  const channel = (at: number): number => (Number.parseInt(colour.slice(at, at + 2), 16) || 0) / 255;
  const lift = Math.min(1.4, 1 / Math.max(channel(1), channel(3), channel(5)));
  const [red, green, blue] = [channel(1) * lift, channel(3) * lift, channel(5) * lift];
  const brightness = 0.3 * red + 0.59 * green + 0.11 * blue;
  const white = brightness < LEAST_BRIGHTNESS ? (LEAST_BRIGHTNESS - brightness) / (1 - brightness) : 0;
  return [red + (1 - red) * white, green + (1 - green) * white, blue + (1 - blue) * white];
});

const styles = new WeakMap<Rgb, string>();

export function cssOf(rgb: Rgb, alpha = 1): string {
  const channels = styles.get(rgb) ?? rgb.map((channel) => Math.round(channel * 255)).join();
  styles.set(rgb, channels);
  return `rgba(${channels},${alpha})`;
}

export const shownColour = (colour: string = INK.plain): string => cssOf(visibleRgb(colour));
