import { useEffect, useState } from 'react';
import type games from '../../main/server/routes/games';
import { refusalText } from '../../shared/result';
import { readScenario } from '../../shared/scenario/read';
import type { Scenario } from '../../shared/scenario/scenario';
import { scenarioText } from '../../shared/scenario/write';
import { decodeText } from '../../shared/text/decode';
import { ask, client, saveFile } from '../link/api';
import { bytesOf, pickFiles } from '../shipyard/pick-files';
import { Dialog } from '../ui/dialog';
import { useHotkeys } from '../ui/hotkeys';
import { Menu } from '../ui/menu';
import { toast } from '../ui/toast';
import { replaceDraft, useDesk } from './draft';
import { MusterForm } from './muster-form';
import { TextDialog } from './text-dialog';

export const gamesApi = client<typeof games>('games');

const KEYS = [
  { key: 'Alt+O', does: 'Open a scenario file', group: 'Scenario' },
  { key: 'Alt+S', does: 'Save the scenario file', group: 'Scenario' },
];

function useStockScenarios(): readonly Scenario[] {
  const [stock, setStock] = useState<readonly Scenario[]>([]);
  useEffect(() => {
    void ask(gamesApi.index.$get()).then(
      (answer) => answer.ok && setStock(answer.value.scenarios.map(({ scenario }) => scenario)),
    );
  }, []);
  return stock;
}

export function FileMenu() {
  const { draft, shelved } = useDesk();
  const stock = useStockScenarios();
  const [dialog, setDialog] = useState<'new' | { title: string; text: string }>();
  const close = () => setDialog(undefined);
  const take = (scenario: Scenario) => {
    replaceDraft(scenario);
    close();
  };

  async function open(): Promise<void> {
    const [file] = await pickFiles('.yaml,.yml,.json');
    if (!file) return;
    const bytes = await bytesOf(file);
    const text = bytes.ok ? decodeText(bytes.value) : bytes;
    if (!text.ok) return toast(refusalText({ place: file.name, ...text.refusal }), 'danger');
    const read = readScenario(text.value);
    if (read.ok) take(read.value);
    else setDialog({ title: file.name, text: text.value });
  }
  const save = () => draft && saveFile(scenarioText(draft), `${draft.name}.yaml`);
  useHotkeys(KEYS, (index) => void (index === 0 ? open() : save()));

  return (
    <>
      <Menu
        label="File"
        items={[
          { label: 'New scenario…', disabled: !draft, run: () => setDialog('new') },
          { label: 'Open a file…', key: 'Alt+O', run: () => void open() },
          { label: 'Save as a file', key: 'Alt+S', disabled: !draft, run: save },
          {
            label: 'Edit as text…',
            run: () => setDialog({ title: 'The scenario as text', text: draft ? scenarioText(draft) : '' }),
          },
          ...(shelved ? [{ label: `Back to the earlier draft, ${shelved.name}`, run: () => take(shelved) }] : []),
          'rule',
          ...stock.map((scenario) => ({ label: `Start from ${scenario.name}`, run: () => take(scenario) })),
        ]}
      />
      {dialog === 'new' && (
        <Dialog title="New scenario" onClose={close}>
          <MusterForm onMade={take} />
        </Dialog>
      )}
      {typeof dialog === 'object' && <TextDialog {...dialog} onRead={take} onClose={close} />}
    </>
  );
}
