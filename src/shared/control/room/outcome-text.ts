import { listed } from '../../base/text/words';
import { harmDone, type GameEvent, type Strike } from '../../model/game/events';

const strikeText = (strike: Strike): string =>
  `${strike.vessel} at ${strike.range}k: ${strike.destroyed ? 'destroyed' : listed(harmDone(strike)) || 'unharmed'}.`;

/** What a declaration truly did, for Control's eyes. */
export const truthOf = (events: readonly GameEvent[]): string[] =>
  events.flatMap((event) => {
    if (event.type === 'shot') return `${event.vessel} hits ${strikeText(event.strike)}`;
    if (event.type === 'void') return `Void, and it costs nothing. ${event.why}`;
    if (event.type !== 'blast') return [];
    return event.strikes.length > 0 ? event.strikes.map(strikeText) : `${event.vessel} strikes nothing.`;
  });
