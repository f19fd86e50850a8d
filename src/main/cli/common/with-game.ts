import { GameSession } from '../../session/game-session';
import { warn } from './terminal';

/** Opens a game for the length of `work`. If that opens a new turn, the game is then backed up. */
export async function withGame<T>(path: string, work: (session: GameSession) => T | Promise<T>): Promise<T> {
  const session = GameSession.open(path);
  try {
    const { turn } = session.game();
    let wrote = false;
    session.onCommit(() => (wrote = true));
    const result = await work(session);
    if (wrote && session.game().turn > turn) await backUpOrWarn(session);
    return result;
  } finally {
    session.close();
  }
}

export async function backUpOrWarn(session: GameSession): Promise<void> {
  for (const warning of await session.backUp()) warn(warning);
}
