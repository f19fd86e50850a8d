import { useEffect, useState } from 'react';
import { awaitedText } from '../../../shared/team/station/bulletin';
import type { StationState } from '../../../shared/team/station/protocol';
import type { StationClient } from '../../station/common/station-client';

const ASK_EVERY_MS = 3000;

/** Who a game that runs itself still waits for, once this team is in. It is asked for, so the stream stays its own. */
export function useAwaited(link: StationClient, state: StationState | undefined): string | undefined {
  const turn = state?.room.auto && state.standing.handedIn && !state.view.ending ? state.view.turn : undefined;
  const [awaited, setAwaited] = useState<{ turn: number; text: string }>();
  useEffect(() => {
    if (turn === undefined) return undefined;
    async function ask() {
      const board = document.hidden ? undefined : await link.board();
      if (board?.ok) setAwaited({ turn: board.value.turn, text: awaitedText(board.value) });
    }
    void ask();
    const timer = setInterval(() => void ask(), ASK_EVERY_MS);
    return () => clearInterval(timer);
  }, [link, turn]);
  return awaited?.turn === turn ? awaited?.text : undefined;
}
