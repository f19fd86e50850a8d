import { useMemo } from 'react';
import type room from '../../../../main/server/routes/room';
import type { Result } from '../../../../shared/base/core/result';
import type { RoomChange } from '../../../../shared/control/room/change-room';
import { ROOM_NOTE, roomAt, type Room } from '../../../../shared/control/room/room';
import { ask, client, OFFLINE } from '../../../api/api';
import { live, useNote } from '../../../control/live';
import { toast } from '../../../ui/toast';

export const roomApi = client<typeof room>('room');

export function useRoom(): Room {
  const note = useNote<Room>(ROOM_NOTE);
  const turn = live(({ game }) => game?.turn ?? 0);
  return useMemo(() => roomAt(note, turn), [note, turn]);
}

const RETRY_MS = 1000;

let sent: Promise<unknown> = Promise.resolve();

/** Changes go one at a time, so that shouts arrive in the order of their keys. A refusal is shown as a toast. */
export function sendRoom(change: RoomChange): Promise<Result<Room>> {
  const turn = live.getState().game?.turn ?? 0;
  const answer = sent.then(async () => {
    const post = () => ask(roomApi.index.$post({ json: { turn, change } }));
    let result = await post();
    // A shout cannot be asked for again, so it waits for the connection.
    for (let tries = 0; change.type === 'shout' && !result.ok && result.refusal.cause === OFFLINE; tries++) {
      if (tries === 0) toast('Shouts are kept in order here until the connection is back.', 'warn');
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
      result = await post();
    }
    if (!result.ok) toast(result.refusal.message, 'warn');
    return result;
  });
  sent = answer;
  return answer;
}
