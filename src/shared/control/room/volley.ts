import type { Result } from '../../base/core/result';
import { apply } from '../../engine/apply';
import type { Applied } from '../../model/game/command';
import type { Game } from '../../model/game/game';
import type { Declaration } from '../../model/orders/card';
import type { Shout } from './room';

export type FilledShout = Shout & { readonly declaration: Declaration };

const isFilledIn = (shout: Shout | undefined): shout is FilledShout => shout?.declaration !== undefined;

/**
 * The shouts at the head of the queue that one press confirms: a team's filled-in shouts in a row. It stops before one
 * that the rules would refuse, which then comes up by itself.
 */
export function volleyAtHead(game: Game, queue: readonly Shout[]): FilledShout[] {
  const volley: FilledShout[] = [];
  let after: Game | undefined = game;
  for (const shout of queue) {
    if (!after || !isFilledIn(shout) || shout.team !== queue[0]?.team) break;
    const tried: Result<Applied> = apply(after, { type: 'orders', orders: [shout.declaration] });
    after = tried.ok ? tried.value.game : undefined;
    if (tried.ok || volley.length === 0) volley.push(shout);
  }
  return volley;
}
