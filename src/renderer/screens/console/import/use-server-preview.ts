import { useEffect, useState } from 'react';
import type { Result } from '../../../../shared/base/core/result';
import { ROOM_NOTE } from '../../../../shared/control/room/room';
import type { Game } from '../../../../shared/model/game/game';
import { useNote } from '../../../control/live';

const TYPING_PAUSE_MS = 200;

/**
 * The server's reading of what Control has pasted, made again whenever that or the game changes. The last reading
 * stays on show meanwhile, but is not `current`, and must not be applied.
 */
export function useServerPreview<Input, Preview>(
  game: Game,
  input: Input,
  read: (input: Input) => Promise<Result<Preview>>,
): { preview?: Result<Preview>; current: boolean } {
  const room = useNote(ROOM_NOTE);
  const [last, setLast] = useState<{ preview: Result<Preview>; input: Input; game: Game }>();
  useEffect(() => {
    let wanted = true;
    const timer = setTimeout(
      () => void read(input).then((preview) => wanted && setLast({ preview, input, game })),
      TYPING_PAUSE_MS,
    );
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [game, room, input, read]);
  return { preview: last?.preview, current: last?.input === input && last.game === game };
}
