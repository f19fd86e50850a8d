import { distinct } from '../../../../shared/base/core/lists';
import type { Game } from '../../../../shared/model/game/game';
import { COMMS_NOTE, type LoggedMessage } from '../../../../shared/team/station/setup';
import { useHostState, useNote } from '../../../control/live';
import { keptStore } from '../../../ui/kept-store';

/** How many rows of each game's message log have been shown in this browser. */
const useRead = keptStore<Partial<Record<string, number>>>('contact-red-messages-read', {});

export function useMessageLog(game: Game) {
  const log = useNote<LoggedMessage[]>(COMMS_NOTE) ?? [];
  // A new game may be given the path of one that was deleted.
  const id = `${useHostState()?.path} ${game.seed.slice(0, 8)}`;
  return { log, read: useRead((games) => games[id]) ?? 0, markRead: () => useRead.setState({ [id]: log.length }) };
}

/** The teams whose messages to Control have not been shown yet. */
export function useUnreadSenders(game: Game): string[] {
  const { log, read } = useMessageLog(game);
  return distinct(log.slice(read).flatMap(({ from, to }) => (to.length === 0 ? from : [])));
}
