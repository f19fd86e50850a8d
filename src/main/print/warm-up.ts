import { setImmediate } from 'node:timers/promises';
import type { Game } from '../../shared/game/game';
import { sheetsOf } from '../../shared/sheet/sheets-of';
import { viewFor } from '../../shared/view/view-for';
import { pdfOfPackets, sheetsPacket } from './packets';
import { NEAREST_ON_PAPER } from './sheet/rows';

const MOST_TEAMS = 12;

/**
 * A process's first PDF loads the fonts and shapes every word, which takes ten times as long as the PDF itself.
 * This does that before the room is waiting, a team at a time so that requests are answered in between.
 */
export async function warmUp(game: Game): Promise<void> {
  for (const { name } of game.teams.slice(0, MOST_TEAMS)) {
    const view = viewFor(game, name);
    pdfOfPackets([sheetsPacket(view, sheetsOf(view, { nearest: NEAREST_ON_PAPER }), 'a4')]);
    await setImmediate();
  }
}
