import { ok, refuse, type Result } from '../../shared/result';
import type { Sending } from '../../shared/station/protocol';
import { refusalOf } from '../refusal-error';
import type { GameFile } from '../store/game-file';
import { perform } from './acts';

interface Arrival {
  readonly team: string;
  readonly sending: Sending;
  readonly answer: (result: Result<void>) => void;
}

/** Small enough that Control's own commands never wait long behind a rush. */
const MOST_IN_BATCH = 100;

/** The cause of a refusal that is the disk's fault and not the act's, which may be sent again. */
export const UNSAVED = 'unsaved';

const arrivals = new WeakMap<GameFile, Arrival[]>();

/** The words of a bug or a failing file are for Control alone. */
function discreetly<T>(file: GameFile, work: () => Result<T>): Result<T> {
  const unsaved = refuse(UNSAVED, "Control's machine could not store that.");
  if (!file.db.open) return unsaved;
  try {
    const result = work();
    return !result.ok && result.refusal.place === file.db.name ? unsaved : result;
  } catch (error) {
    console.error(`A station's act failed. ${refusalOf(error).message}`);
    return refuse('fault', 'That failed. Tell Control.');
  }
}

function commit(file: GameFile, waiting: Arrival[]): void {
  const batch = waiting.splice(0, MOST_IN_BATCH);
  if (waiting.length > 0) setImmediate(commit, file, waiting);
  const performAll = () =>
    ok(
      batch.map(({ team, sending, answer }) => ({
        answer,
        result: discreetly(file, () => perform(file, team, sending)),
      })),
    );
  const stored = discreetly(file, () => file.write(performAll));
  if (stored.ok) for (const { answer, result } of stored.value) answer(result);
  else for (const { answer } of batch) answer(stored);
}

/**
 * Acts are done in order of arrival. Those that come together share one write to the disk, which is what takes the
 * time, and none is answered before it is there.
 */
export function takeIn(file: GameFile, team: string, sending: Sending): Promise<Result<void>> {
  return new Promise((answer) => {
    const waiting = arrivals.get(file) ?? [];
    if (waiting.length === 0) setImmediate(commit, file, waiting);
    waiting.push({ team, sending, answer });
    arrivals.set(file, waiting);
  });
}
