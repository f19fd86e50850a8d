import type { Declaration } from '../../model/orders/card';
import type { Shout } from '../room/room';

/**
 * A shout's id names the lines that it came from. The desk does each id once, ever, so `paste` tells apart the same
 * line in another turn, or entered again after an undo.
 */
export const shoutId = (mark: string, index: number, paste: number): string => `${mark}-${index}-${paste}`;

export const marksIn = (id: string): string[] => id.split('+').map((part) => part.replace(/-.*/, ''));

/** A declaration takes the first place that a bare shout of its team holds for that weapon, or else the last. */
export function withShoutPlaced(queue: readonly Shout[], id: string, team: string, declaration: Declaration): Shout[] {
  const shout: Shout = { id, team, weapon: declaration.type, declaration, source: 'forum' };
  const held = queue.findIndex(
    (other) => other.team === team && !other.declaration && (other.weapon ?? declaration.type) === declaration.type,
  );
  return held < 0 ? [...queue, shout] : queue.with(held, { ...shout, id: `${queue[held]?.id}+${id}` });
}
