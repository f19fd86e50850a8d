import { refuse } from '../../base/core/result';
import type { Game } from '../../model/game/game';
import type { PublicRoom } from '../../model/room/public-room';

/** A seal keeps the truth from a host who also plays, until the game ends. */
export const isSealed = ({ ending }: Game, { seal }: Pick<PublicRoom, 'seal'>): boolean => seal === 'sealed' && !ending;

export const SEALED = refuse(
  'sealed',
  'This game is sealed until it ends. Play from your own station, or unseal it, which every team is told.',
);

export const SEAL_LIMITS =
  "The seal guards against accidents, and not against a host who opens the file or another team's link.";
