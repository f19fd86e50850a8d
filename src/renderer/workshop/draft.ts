import { ok, type Result } from '../../shared/base/core/result';
import { commentsIn, withComments, type Comment } from '../../shared/formats/scenario/comments';
import { readScenario } from '../../shared/formats/scenario/read';
import { scenarioText } from '../../shared/formats/scenario/write';
import type { Scenario } from '../../shared/model/scenario/scenario';
import { keptStore } from '../ui/kept-store';
import { undoable } from './undo';

/** Every edit copies the draft whole, so its file's comments go with it, through undo too. */
export interface ScenarioDraft extends Scenario {
  readonly comments?: readonly Comment[];
}

export function readDraft(text: string): Result<ScenarioDraft> {
  const read = readScenario(text);
  return read.ok ? ok({ ...read.value, comments: commentsIn(text) }) : read;
}

export const scenarioDraftText = (draft: ScenarioDraft): string =>
  withComments(scenarioText(draft), draft.comments ?? []);

/** The draft goes through its file's text, so that it meets every check that a game would make. */
export const reread = (draft: Scenario): Result<Scenario> => readScenario(scenarioText(draft));

interface EditorState {
  readonly draft?: ScenarioDraft;
  /** The replaced draft is saved too, because Undo ends with the page. */
  readonly shelved?: ScenarioDraft;
  readonly tab: string;
  readonly typing?: { readonly title: string; readonly text: string };
}

export const useEditor = keptStore<EditorState>('contact-red-scenario-draft', { tab: 'outline' });

export const draftSteps = undoable(
  () => useEditor.getState().draft,
  (draft) => useEditor.setState({ draft }),
);

export const edit: (draft: ScenarioDraft, run?: string) => void = draftSteps.change;

export function replaceDraft(draft: ScenarioDraft): void {
  useEditor.setState((state) => ({ shelved: state.draft }));
  edit(draft);
}

export const openTab = (tab: string): void => void useEditor.setState({ tab });

export interface EditorPageProps {
  readonly draft: Scenario;
}
