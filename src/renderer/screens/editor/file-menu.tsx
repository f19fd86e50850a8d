import { useDeferredValue, useMemo, useRef, useState } from 'react';
import { refusalText } from '../../../shared/base/core/result';
import { ask, saveFile } from '../../api/api';
import { readUpload } from '../../api/upload';
import { useAnswer } from '../../api/use-answer';
import { gamesApi } from '../../control/games';
import { Dialog } from '../../ui/dialog';
import { useHotkey } from '../../ui/hotkeys';
import { Menu } from '../../ui/menu';
import { pickFiles } from '../../ui/pick-files';
import { RefusalLine } from '../../ui/refusal-line';
import { toast } from '../../ui/toast';
import {
  readDraft,
  replaceDraft,
  scenarioDraftText,
  shelfOf,
  useEditor,
  type ScenarioDraft,
} from '../../workshop/draft';
import { SetupForm } from './setup-form';

const showText = (title: string, text: string): void => void useEditor.setState({ typing: { title, text } });

function shelfLabel({ name, openedAt }: ScenarioDraft): string {
  const opened = openedAt && new Date(openedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  return `Back to the earlier draft, ${name}${opened ? ` (${opened})` : ''}`;
}

export function FileMenu() {
  const editor = useEditor();
  const { draft, typing } = editor;
  const games = useAnswer('stock', undefined, () => ask(gamesApi.index.$get()));
  const stock = games?.ok ? games.value.scenarios : [];
  const [creating, setCreating] = useState(false);
  const close = () => {
    setCreating(false);
    useEditor.setState({ typing: undefined });
  };
  const take = (next: ScenarioDraft) => {
    replaceDraft(
      next,
      stock.map(({ scenario }) => scenario),
    );
    close();
  };

  async function open(): Promise<void> {
    const [file] = await pickFiles('.yaml,.yml,.json');
    if (!file) return;
    const upload = await readUpload(file, 'text');
    if (!upload.ok) return void toast(refusalText(upload.refusal), 'danger');
    const read = readDraft(upload.value.text);
    if (read.ok) take(read.value);
    else showText(file.name, upload.value.text);
  }
  const editAsText = () => showText('The scenario as text', draft ? scenarioDraftText(draft) : '');
  const save = () => draft && saveFile(scenarioDraftText(draft), `${draft.name}.yaml`);
  useHotkey({ key: 'Alt+O', does: 'Open a scenario file', group: 'Scenario' }, () => void open());
  useHotkey({ key: 'Alt+S', does: 'Save the scenario file', group: 'Scenario' }, save);

  return (
    <>
      <Menu
        label="File"
        items={[
          { label: 'New scenario…', disabled: !draft, run: () => setCreating(true) },
          { label: 'Open a file…', key: 'Alt+O', run: () => void open() },
          { label: 'Save as a file', key: 'Alt+S', disabled: !draft, run: save },
          { label: 'Edit as text…', run: editAsText },
          ...shelfOf(editor).map((shelved) => ({ label: shelfLabel(shelved), run: () => take(shelved) })),
          'rule',
          ...stock.map(({ scenario }) => ({ label: `Start from ${scenario.name}`, run: () => take(scenario) })),
        ]}
      />
      {creating && (
        <Dialog title="New scenario" onClose={close}>
          <SetupForm onMade={take} />
        </Dialog>
      )}
      {typing && (
        <TextDialog {...typing} onType={(text) => showText(typing.title, text)} onRead={take} onClose={close} />
      )}
    </>
  );
}

interface TextDialogProps {
  title: string;
  text: string;
  onType: (text: string) => void;
  onRead: (draft: ScenarioDraft) => void;
  onClose: () => void;
}

/** A file that is refused opens here, to be put right. */
function TextDialog({ title, text, onType, onRead, onClose }: TextDialogProps) {
  const box = useRef<HTMLTextAreaElement>(null);
  const settled = useDeferredValue(text);
  const read = useMemo(() => readDraft(settled), [settled]);
  const line = Number(/line (\d+)/.exec((!read.ok && read.refusal.place) || '')?.[1]);

  const take = () => read.ok && onRead(read.value);

  function showLine(): void {
    const lines = box.current?.value.split('\n') ?? [];
    const end = lines.slice(0, line).join('\n').length;
    box.current?.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end);
    box.current?.focus();
  }

  return (
    <Dialog title={title} size="large" onClose={onClose}>
      <div className="stack">
        <textarea
          ref={box}
          className="scenario-text"
          aria-label="The scenario as YAML"
          wrap="off"
          spellCheck={false}
          value={text}
          onChange={({ target }) => onType(target.value)}
        />
        <div className="row">
          <div className="grow">{!read.ok && <RefusalLine refusal={read.refusal} />}</div>
          {line > 0 && <button onClick={showLine}>Go to line {line}</button>}
          <button className="primary" disabled={!read.ok || settled !== text} onClick={take}>
            Use this text
          </button>
        </div>
      </div>
    </Dialog>
  );
}
