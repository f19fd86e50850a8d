import { parentPort } from 'node:worker_threads';
import { GameSession } from '../session/game-session';
import { RefusalError, throwRefusal } from '../system/refusal-error';
import { answersTo, type TaskMessage, type TaskReply } from './tasks';

// This is the program that a `GameThread` runs. The thread ends with its game, so it only ever opens one.

let session: GameSession | undefined;

const failure = (error: unknown): TaskReply =>
  error instanceof RefusalError ? { refusal: error.refusal } : { fault: error };

/** A crowded game's PDF is too large to copy without holding up the server, so bytes are moved. Shared ones cannot be. */
function movableIn(value: unknown): ArrayBuffer[] {
  if (!(value instanceof Uint8Array)) return value instanceof Object ? Object.values(value).flatMap(movableIn) : [];
  return value.byteLength === value.buffer.byteLength ? [value.buffer as ArrayBuffer] : [];
}

parentPort?.on('message', ({ path, port, ...call }: TaskMessage) => {
  const open = () => (session ??= GameSession.open(path ?? throwRefusal('no-game', 'No game is open.')));
  const answers = answersTo(call, open);
  const reply = (message: TaskReply) => port.postMessage(message, 'value' in message ? movableIn(message.value) : []);
  port.on('message', () => void answers.next().then(reply, (error: unknown) => reply(failure(error))));
  port.on('close', () => void answers.return());
});
