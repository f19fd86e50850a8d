import { useState } from 'react';
import { refusalText } from '../../../shared/base/core/result';
import { ask, saveFile } from '../../api/api';
import { readUpload } from '../../api/upload';
import { useAnswer } from '../../api/use-answer';
import { gamesApi } from '../../control/games';
import { Dialog } from '../../ui/dialog';
import { useHotkey } from '../../ui/hotkeys';
import { Menu } from '../../ui/menu';
import { pickFiles } from '../../ui/pick-files';
import { toast } from '../../ui/toast';
import { scenarioDraftText, readDraft, replaceDraft, useEditor, type ScenarioDraft } from '../../workshop/draft';
import { SetupForm } from './setup-form';
import { TextDialog } from './text-dialog';

const showText = (title: string, text: string): void => void useEditor.setState({ typing: { title, text } });

export function FileMenu() {
  const { draft, shelved, typing } = useEditor();
  const games = useAnswer('stock', undefined, () => ask(gamesApi.index.$get()));
  const stock = games?.ok ? games.value.scenarios : [];
  const [creating, setCreating] = useState(false);
  const close = () => {
    setCreating(false);
    useEditor.setState({ typing: undefined });
  };
  const take = (next: ScenarioDraft) => {
    replaceDraft(next);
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
          {
            label: 'Edit as text…',
            run: () => showText('The scenario as text', draft ? scenarioDraftText(draft) : ''),
          },
          ...(shelved ? [{ label: `Back to the earlier draft, ${shelved.name}`, run: () => take(shelved) }] : []),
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
