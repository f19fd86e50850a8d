import type { PlayBatches } from '../../../shared/authoring/simulation/simulate';
import { onAllCores } from '../../simulation/threads';
import { showProgress } from './terminal';

/** Runs work that plays about `games` games, and counts them off. */
export async function withProgress<T>(games: number, work: (play: PlayBatches) => Promise<T>): Promise<T> {
  const result = await onAllCores(games, work, (played) =>
    showProgress(`${played} of ${games} games. Ctrl+C cancels.`),
  );
  showProgress('');
  return result;
}
