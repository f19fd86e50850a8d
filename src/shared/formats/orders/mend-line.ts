import type { Refusal, Refused } from '../../base/core/result';
import { refuse } from '../../base/core/result';
import { inPlay } from '../../model/vessels/vessel';
import type { OrderContext } from './context';
import { readLine, type LineState } from './read-line';
import { withRewordings } from './rewordings';

const MOST_SHIPS = 4;

/** The line with a name put first: the one that it holds elsewhere, or else that of each ship that it could be for. */
function withSubjects(line: string, context: OrderContext, before: LineState): string[] {
  const lower = line.toLowerCase();
  const named = context.vessels.findLast(({ name }) => lower.includes(name.toLowerCase()));
  if (named) {
    const at = lower.indexOf(named.name.toLowerCase());
    const start = line.slice(0, at).replace(/\b(?:(?:with|for|on|from|using|have) )?(?:the )?$/i, '');
    return [`${named.name}: ${start}${line.slice(at + named.name.length)}`.replace(/ +/g, ' ').trim()];
  }
  // After a release, the line is as likely to be for what was released.
  if (before.released.length > 0) return [];
  const ships = context.vessels.filter((vessel) => !vessel.ship && inPlay(vessel));
  return ships.length > MOST_SHIPS ? [] : ships.map(({ name }) => `${name}: ${line}`);
}

/** The refusal of a line, with the lines that its writer is likely to have meant. */
export function refusedLine(line: string, refusal: Refusal, context: OrderContext, before: LineState): Refused {
  const read = (text: string) => {
    const tried = readLine(text, context, before);
    return tried.ok && tried.value.orders.length === 0 && !tried.value.isHeading ? refuse('no-order', '') : tried;
  };
  const guesses = () => (refusal.cause === 'no-vessel' ? withSubjects(line, context, before) : []);
  return withRewordings(line, refusal, context, read, guesses);
}

/** A shot cannot be both ordered and forbidden. */
export const firesAnyway = (vessel: string): Refused =>
  refuse('holds-fire', `${vessel} is told not to fire, but has a declaration too. Leave out one of the two.`);
