import { redo, undo } from '../../../control/send';
import { toast } from '../../../ui/toast';
import { useEntry } from '../entry/entry-store';
import { afterCards } from '../outbox/outbox';
import { forgetUntold } from '../outbox/untold';

let pressed: Promise<unknown> = Promise.resolve();

/** Presses are taken in turn, and after any card still on its way, so that two quick undos take back two steps. */
function inTurn(act: typeof undo, done: string): void {
  pressed = pressed.then(async () => {
    const answer = await afterCards(act);
    if (!answer.ok) return toast(answer.refusal.message, 'warn');
    toast(`${done}: ${answer.value.summary}.`);
    useEntry.setState({ receipt: undefined });
    forgetUntold();
  });
}

export const takeBack = (): void => inTurn(undo, 'Undone');

export const putBack = (): void => inTurn(redo, 'Redone');
