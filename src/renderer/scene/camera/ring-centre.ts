import { clamp } from '../../../shared/base/space/rounding';
import { between, distance, ZERO, type Vec } from '../../../shared/base/space/vector';
import type { Plot } from '../../../shared/team/replay/plot';
import type { Lens } from './viewport';
import { eased } from './pose';
import { prefersStillness } from './motion';

const SLIDE_SECONDS = 0.7;

/** The centre of the range rings: the plot's origin, or while that is far out of the picture, the centre of the view. */
export class Hub {
  /** From 0 at the origin to 1 at the centre of the view. */
  private share = 0;

  get adrift(): boolean {
    return this.share === 1;
  }

  get sliding(): boolean {
    return !Number.isInteger(this.share);
  }

  advance({ origin = ZERO, table }: Plot, { pose: { centre, span }, width, height }: Lens, seconds: number): Vec {
    // It takes more to send it off than to keep it away, so that it does not dither at the edge.
    const away = distance(origin, centre) > span * Math.max(1, width / height) * (this.share > 0.5 ? 1.2 : 1.5);
    const stride = prefersStillness() ? 1 : seconds / SLIDE_SECONDS;
    this.share = table ? 0 : clamp(this.share + (away ? stride : -stride), 0, 1);
    return table ? ZERO : between(origin, centre, eased(this.share));
  }
}
