import { setTimeout } from 'node:timers/promises';
import type { Game } from '../../../shared/model/game/game';
import { viewFor } from '../../../shared/view/view-for';
import type { Host } from './host';

const QUIET_MS = 300;
const MOST_TEAMS = 12;
const MOST_VESSELS = 1000;

/**
 * A process's first PDF loads the fonts and shapes every word, which takes ten times as long as the PDF itself.
 * This does that once a game is open, a team at a time, and only while nothing else is happening.
 */
export function warmUpWhenQuiet(host: Host): void {
  let quietFrom = 0;
  let begun = false;

  async function quiet(): Promise<void> {
    do await setTimeout(Math.max(0, quietFrom - performance.now()), undefined, { ref: false });
    while (performance.now() < quietFrom);
  }

  async function warmUp(game: Game): Promise<void> {
    if (game.vessels.length > MOST_VESSELS) return;
    await quiet();
    const { rehearse } = await import('../../print/team/packets');
    for (const { name } of game.teams.slice(0, MOST_TEAMS)) {
      await quiet();
      await rehearse(viewFor(game, name));
    }
  }

  const stop = host.onChange(() => {
    quietFrom = performance.now() + QUIET_MS;
    if (begun || !host.session) return;
    begun = true;
    // Whatever goes wrong here is reported by the first real print.
    warmUp(host.session.game()).then(stop, stop);
  });
}
