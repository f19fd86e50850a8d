import { ok, type Result } from '../../shared/base/core/result';
import { readScenario } from '../../shared/formats/scenario/read';
import type { Scenario } from '../../shared/model/scenario/scenario';
import { scenarioText } from '../../shared/formats/scenario/write';
import { commentsIn, withComments, type Comment } from '../../shared/formats/scenario/comments';
import { undoable } from './undo';
import { keptStore } from '../ui/kept-store';

/** Every edit copies the draft whole, so its file's comments go with it, through undo too. */
export interface Draft extends Scenario {
  readonly comments?: readonly Comment[];
}

export function readDraft(text: string): Result<Draft> {
  const read = readScenario(text);
  return read.ok ? ok({ ...read.value, comments: commentsIn(text) }) : read;
}

export const draftText = (draft: Draft): string => withComments(scenarioText(draft), draft.comments ?? []);

/** The draft as a game or the command line would get it: through the file, and so through every check. */
export const reread = (draft: Scenario): Result<Scenario> => readScenario(scenarioText(draft));

interface Desk {
  readonly draft?: Draft;
  /** The draft that the present one took the place of. Undo ends with the page, and this outlasts it. */
  readonly shelved?: Draft;
  readonly tab: string;
  /** What is in the text dialog, while that is open. */
  readonly typing?: { readonly title: string; readonly text: string };
}

export const useDesk = keptStore<Desk>('contact-red-scenario-draft', { tab: 'outline' });

export const draftSteps = undoable(
  () => useDesk.getState().draft,
  (draft) => useDesk.setState({ draft }),
);

export const edit: (draft: Draft, run?: string) => void = draftSteps.change;

export function replaceDraft(draft: Draft): void {
  useDesk.setState((desk) => ({ shelved: desk.draft }));
  edit(draft);
}

export const openTab = (tab: string): void => void useDesk.setState({ tab });

/** What every page of the editor is given. */
export interface PageProps {
  readonly draft: Scenario;
}
