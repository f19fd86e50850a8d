import { useEffect, useState } from 'react';
import { create } from 'zustand';
import type routes from '../../../../main/server/routes/forum';
import type { Result } from '../../../../shared/base/core/result';
import type { Paste, PastePreview } from '../../../../shared/control/forum/paste';
import type { Mend } from '../../../../shared/control/forum/read-thread';
import { ROOM_NOTE } from '../../../../shared/control/room/room';
import type { Author } from '../../../../shared/formats/forum/forum';
import type { Game } from '../../../../shared/model/game/game';
import { ask, client } from '../../../api/api';
import { useNote } from '../../../control/live';

export const forumApi = client<typeof routes>('forum');

const TYPING_PAUSE_MS = 200;

/** It outlasts the dialog, so that Control can look something up half way through. */
export const usePaste = create<Paste>(() => ({ text: '' }));

/** Mends go by line number, so they mean nothing in other text. */
export const setText = (text: string): void => usePaste.setState({ text, mends: [] });

export const setAuthor = (author: Author): void =>
  usePaste.setState(({ authors = [] }) => ({ authors: [...authors, author] }));

/** With no mend, the line is read as it was pasted. */
export const setMend = (line: number, mend?: Mend): void =>
  usePaste.setState(({ mends = [] }) => ({
    mends: [...mends.filter((other) => other.line !== line), ...(mend ? [mend] : [])],
  }));

/** The server's reading of the paste, made again whenever it or the game changes. */
export function usePreview(game: Game, paste: Paste): { preview?: Result<PastePreview>; current: boolean } {
  const room = useNote(ROOM_NOTE);
  const [read, setRead] = useState<{ preview: Result<PastePreview>; paste: Paste }>();
  useEffect(() => {
    let wanted = true;
    const timer = setTimeout(() => {
      const asking = ask(forumApi.preview.$post({ json: paste })) as Promise<Result<PastePreview>>;
      void asking.then((preview) => wanted && setRead({ preview, paste }));
    }, TYPING_PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [game, room, paste]);
  return { preview: read?.preview, current: read?.paste === paste };
}
