import { clamp } from '../../../shared/base/space/rounding';
import { between, distance, ZERO, type Vec } from '../../../shared/base/space/vector';
import type { Plot } from '../../../shared/team/replay/plot';
import type { Viewport } from './viewport';
import { eased } from './pose';
import { prefersReducedMotion } from './motion';

const SLIDE_SECONDS = 0.7;

/** The range rings are centred on the plot's origin, but slide to the centre of the view when that is far away. */
export class RingCentre {
  /** The share runs from 0 at the origin to 1 at the centre of the view. */
  private share = 0;

  get atViewCentre(): boolean {
    return this.share === 1;
  }

  get sliding(): boolean {
    return !Number.isInteger(this.share);
  }

  advance({ origin = ZERO, table }: Plot, { pose: { centre, span }, width, height }: Viewport, seconds: number): Vec {
    // The threshold for leaving is higher than that for returning, so that the rings do not slide to and fro.
    const away = distance(origin, centre) > span * Math.max(1, width / height) * (this.share > 0.5 ? 1.2 : 1.5);
    const stride = prefersReducedMotion() ? 1 : seconds / SLIDE_SECONDS;
    this.share = table ? 0 : clamp(this.share + (away ? stride : -stride), 0, 1);
    return table ? ZERO : between(origin, centre, eased(this.share));
  }
}
