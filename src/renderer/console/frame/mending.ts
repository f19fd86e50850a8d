import { live } from '../../link/live';
import { redo, undo } from '../../link/send';
import { toast } from '../../ui/toast';
import { flush } from '../outbox';

let pressed: Promise<unknown> = Promise.resolve();

/** Presses are taken in turn, and after any card still on its way, so that two quick undos take back two steps. */
function inTurn(act: typeof undo, done: string): void {
  pressed = pressed.then(async () => {
    await flush();
    const answer = await act();
    if (answer.ok) toast(`${done}: ${answer.value.summary}.`);
    else toast(answer.refusal.message, live.getState().connection === 'live' ? 'warn' : 'danger');
  });
}

export const takeBack = (): void => inTurn(undo, 'Undone');

export const putBack = (): void => inTurn(redo, 'Redone');
