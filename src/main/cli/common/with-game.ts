import { backUp } from '../../store/backups';
import { GameFile } from '../../store/game-file';
import { orRefuse } from '../../system/refusal-error';
import { warn } from './terminal';

/** Opens a game for the length of `work`. If that opens a new turn, the game is then backed up. */
export async function withGame<T>(path: string, work: (file: GameFile) => T | Promise<T>): Promise<T> {
  const file = orRefuse(GameFile.open(path));
  try {
    const { turn } = file.game();
    let wrote = false;
    file.onCommit(() => (wrote = true));
    const result = await work(file);
    if (wrote && file.game().turn > turn) await backUpOrWarn(file);
    return result;
  } finally {
    file.close();
  }
}

export async function backUpOrWarn(file: GameFile): Promise<void> {
  for (const warning of await backUp(file)) warn(warning);
}
