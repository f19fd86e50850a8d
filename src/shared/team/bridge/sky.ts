import type { Heading } from '../../base/space/direction';
import { whole } from '../../base/space/rounding';
import { signsOf, turnToward, upright } from '../../base/space/turning';
import type { SwingOrder } from '../../model/orders/card';

/**
 * The sky as a helmsman sees it: so many degrees right and up from the present heading. Each degree either way uses one
 * of T, so what can be reached is a diamond, whose top runs on over the pole.
 */
export const skyRadius = (thrusterValue: number): number => Math.min(180, thrusterValue);

export function swingTo(from: Heading, to: Heading): SwingOrder {
  const { route } = turnToward(from, to, 360);
  const { upward, rightward } = signsOf(from, to, route);
  return { right: route.yaw * rightward, up: route.pitch * upward };
}

/** In whole degrees, and drawn in to the diamond's edge if it lies beyond. */
export function withinSky({ right, up }: SwingOrder, radius: number): SwingOrder {
  const shrink = Math.min(1, radius / Math.max(1, Math.abs(right) + Math.abs(up)));
  const pitch = whole(up * shrink);
  return { right: Math.sign(right) * Math.min(Math.abs(whole(right * shrink)), radius - Math.abs(pitch)), up: pitch };
}

export const headingAfter = ({ bearing, elevation }: Heading, { right, up }: SwingOrder): Heading =>
  upright({ bearing: bearing + right, elevation: elevation + up });
