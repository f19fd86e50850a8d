import { distinct } from '../../base/core/lists';
import type { Game } from '../../model/game/game';

export const SHOUT_ORDER_NOTE = 'shout-order';

/**
 * The teams in the order of their shout keys. The list only grows, so a key never moves, and that of a team which has
 * left stays idle. Among newcomers the computer's teams come last, since they do not shout.
 */
export function shoutOrder(earlier: readonly string[], { teams }: Pick<Game, 'teams'>): string[] {
  const playersFirst = [...teams.filter(({ bot }) => !bot), ...teams.filter(({ bot }) => bot)];
  return distinct([...earlier, ...playersFirst.map(({ name }) => name)]);
}
