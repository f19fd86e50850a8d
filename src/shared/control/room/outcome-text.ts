import { listed } from '../../base/text/words';
import { harmDone, type GameEvent, type Strike } from '../../model/game/events';
import type { Game } from '../../model/game/game';
import { findVessel } from '../../model/vessels/fleet';

const strikeText = (strike: Strike, game: Game): string =>
  `${strike.vessel} at ${strike.range}k: ${strike.destroyed ? 'destroyed' : listed(harmDone(strike, findVessel(game, strike.vessel))) || 'unharmed'}.`;

/** What a declaration truly did, for Control's eyes. */
export const truthOf = (events: readonly GameEvent[], game: Game): string[] =>
  events.flatMap((event) => {
    if (event.type === 'shot') return `${event.vessel} hits ${strikeText(event.strike, game)}`;
    if (event.type === 'void') return `Void, and it costs ${event.vessel} nothing. ${event.why}`;
    if (event.type !== 'blast') return [];
    return event.strikes.length > 0
      ? event.strikes.map((strike) => strikeText(strike, game))
      : `${event.vessel} strikes nothing.`;
  });
