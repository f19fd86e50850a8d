import type { Scenario } from '../../shared/scenario/scenario';
import { keptStore } from '../shipyard/kept-store';
import { undoable } from '../shipyard/undo';

interface Desk {
  readonly draft?: Scenario;
  /** The draft that the present one took the place of. Undo ends with the page, and this outlasts it. */
  readonly shelved?: Scenario;
  readonly tab: string;
  /** What is in the text dialog, while that is open. */
  readonly typing?: { readonly title: string; readonly text: string };
}

export const useDesk = keptStore<Desk>('contact-red-scenario-draft', { tab: 'outline' });

export const draftSteps = undoable(
  () => useDesk.getState().draft,
  (draft) => useDesk.setState({ draft }),
);

export const edit: (draft: Scenario, run?: string) => void = draftSteps.change;

export function replaceDraft(draft: Scenario): void {
  useDesk.setState((desk) => ({ shelved: desk.draft }));
  edit(draft);
}

export const openTab = (tab: string): void => void useDesk.setState({ tab });

/** What every page of the editor is given. */
export interface PageProps {
  readonly draft: Scenario;
}
