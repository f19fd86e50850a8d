import { LIVE_STEPS } from '../../shared/control/live/live';
import type { Step } from '../../shared/model/game/history';
import type { ControlState } from './control-state';
import type { UnsentOrders } from './unsent-orders';

/** A step that this window made, so that its referee can be told if someone else undoes it. */
export interface OwnStep extends Pick<Step, 'id' | 'summary'> {
  readonly path?: string;
  readonly undone?: boolean;
  /** The orders that made it, which can be sent again once Redo no longer can. */
  readonly sent?: UnsentOrders;
}

/** Marks the steps that the history has lost, and unmarks those that it has again. */
export function checkedAgainst(
  own: readonly OwnStep[],
  { hall, history, lastStep }: ControlState,
  except?: number,
): readonly OwnStep[] {
  const standing = new Set(history.steps.map(({ id }) => id));
  const oldestShown = history.steps.length < LIVE_STEPS ? 0 : Math.min(...standing);
  const checked = own.map((step) => {
    if (step.path !== hall?.path || step.id > lastStep || step.id === except) return step;
    if (step.id < oldestShown && step.undone) return step;
    // The stream says nothing of older steps, but an undo cannot reach one without first bringing it back into view.
    const undone = step.id >= oldestShown && !standing.has(step.id);
    return undone === (step.undone ?? false) ? step : { ...step, undone };
  });
  return checked.some((step, index) => step !== own[index]) ? checked : own;
}

/** The latest steps are kept, and every undone one until its referee has seen it. */
export const withOwnStep = (own: readonly OwnStep[], added: OwnStep): OwnStep[] => [
  ...own.filter(
    ({ id, path, undone }, index) =>
      (id !== added.id || path !== added.path) && (undone || index >= own.length - LIVE_STEPS),
  ),
  added,
];
