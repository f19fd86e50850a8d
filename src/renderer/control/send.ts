import type game from '../../main/server/routes/game';
import { refuse, type Result } from '../../shared/base/core/result';
import type { Command } from '../../shared/model/game/command';
import type { Outcome, Step } from '../../shared/model/game/history';
import { ask, client, OFFLINE, uniqueKey } from '../api/api';
import { live } from './live';

export const gameApi = client<typeof game>('game');

const CATCH_UP_MS = 1000;

/** The answer to a request can overtake the stream. Waiting for it means that the caller sees its own change. */
function shown(arrived: () => boolean): Promise<void> {
  return new Promise((resolve) => {
    const finish = () => {
      stop();
      clearTimeout(timer);
      resolve();
    };
    const stop = live.subscribe(() => arrived() && finish());
    const timer = setTimeout(finish, CATCH_UP_MS);
    if (arrived()) finish();
  });
}

const latestStep = (): Step | undefined => live.getState().history.steps[0];

/** Sends commands as one step, for the turn on the screen. Sent again with the same key, they act once. */
export async function send(
  commands: Command | readonly Command[],
  { turn = live.getState().game?.turn ?? 0, key = uniqueKey() }: { turn?: number; key?: string } = {},
): Promise<Result<Outcome>> {
  const json = { commands: [commands].flat(), turn, key, path: live.getState().hall?.path };
  const post = () => ask(gameApi.commands.$post({ json })) as Promise<Result<Outcome>>;
  let answer = await post();
  if (!answer.ok && answer.refusal.cause === OFFLINE) answer = await post();
  if (answer.ok && !answer.value.repeated) {
    const { id } = answer.value.step;
    await shown(() => (latestStep()?.id ?? 0) >= id);
  }
  return answer;
}

/** Takes back the latest step that this screen has seen, and no later one. */
export async function undo(id = latestStep()?.id): Promise<Result<Step>> {
  if (id === undefined) return refuse('nothing-to-undo', 'There is nothing to undo.');
  const answer = await ask(gameApi.undo.$post({ json: { id } }));
  if (answer.ok) await shown(() => latestStep()?.id !== id);
  return answer;
}

export async function redo(id = live.getState().history.redo?.id): Promise<Result<Step>> {
  if (id === undefined) return refuse('nothing-to-redo', 'There is nothing to redo.');
  const answer = await ask(gameApi.redo.$post({ json: { id } }));
  if (answer.ok) await shown(() => live.getState().history.redo?.id !== id);
  return answer;
}
