import { useDeferredValue, useMemo, useState, type DragEvent, type KeyboardEvent } from 'react';
import { create } from 'zustand';
import { refusalIn, within, type Refusal } from '../../../../shared/base/core/result';
import { counted } from '../../../../shared/base/text/words';
import { previewOrders } from '../../../../shared/control/orders/preview';
import { CONTROL } from '../../../../shared/model/team/audience';
import { uniqueKey } from '../../../api/api';
import { readUpload } from '../../../api/upload';
import { control } from '../../../control/live';
import { Field } from '../../../ui/field';
import { Key } from '../../../ui/key';
import { pickFiles } from '../../../ui/pick-files';
import { RefusalLine } from '../../../ui/refusal-line';
import { toast } from '../../../ui/toast';
import { ChooseTeam } from '../common/choose';
import type { ToolProps } from '../common/tool';
import { PreviewTable } from './preview-table';
import './import.css';

interface Draft {
  readonly text: string;
  readonly fileName?: string;
  /** A second press of Apply, or one after a lost answer, carries the same key and so acts once. */
  readonly key: string;
}

// Outside the dialog, so that Escape loses nothing.
const useDraft = create<Draft>(() => ({ text: '', key: uniqueKey() }));

const write = (text: string, fileName?: string) => useDraft.setState({ text, fileName, key: uniqueKey() });

const EXAMPLE =
  'Valiant: heading 95 -15, burn 1.1, scan 2\n\nor\n\nvessel\tbearing\televation\tburn\nValiant\t95\t-15\t1.1';

export function ImportOrders({ game, close }: ToolProps) {
  const { text, fileName, key } = useDraft();
  const [chosenTeam, setTeam] = useState('');
  const [trouble, setTrouble] = useState<Refusal>();
  const [sending, setSending] = useState(false);
  const team = chosenTeam || undefined;
  const shown = useDeferredValue(text);
  const preview = useMemo(
    () => within(fileName, previewOrders(game, shown, team ?? CONTROL)),
    [game, shown, team, fileName],
  );
  const orders = preview.ok && shown === text ? preview.value.orders : [];

  async function take(file: File | undefined): Promise<void> {
    if (!file) return;
    const read = await readUpload(file, 'orders');
    setTrouble(refusalIn(read));
    if (read.ok) write(read.value.text, file.name);
  }

  async function applyOrders(): Promise<void> {
    if (orders.length === 0 || sending) return;
    setSending(true);
    const answer = await control.afterCards(() =>
      control.send({ type: 'orders', orders, team }, { turn: game.turn, key }),
    );
    setSending(false);
    if (!answer.ok) return setTrouble(answer.refusal);
    toast(`Entered ${counted(orders.length, 'order')}. One Undo takes them all back.`);
    control.addNewsToTell(answer.value.told);
    write('');
    close();
  }

  function onDrop(event: DragEvent): void {
    if (event.dataTransfer.files.length === 0) return;
    event.preventDefault();
    void take(event.dataTransfer.files[0]);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    void applyOrders();
  }

  const refusal = trouble ?? (preview.ok || sending ? undefined : preview.refusal);
  return (
    <div className="stack" onDragOver={(event) => event.preventDefault()} onDrop={onDrop} onKeyDown={onKeyDown}>
      <Field label={fileName ?? 'Paste lines of orders, or cells with their header row, or drop a file here'}>
        <textarea
          className="import-text"
          autoFocus
          spellCheck={false}
          wrap="off"
          placeholder={EXAMPLE}
          aria-invalid={!preview.ok}
          value={text}
          onChange={({ target }) => {
            setTrouble(undefined);
            write(target.value, target.value === '' ? undefined : fileName);
          }}
        />
      </Field>
      <div className="row">
        <button onClick={() => void pickFiles('.txt,.csv,.tsv,.xlsx').then(([file]) => take(file))}>
          Choose a file…
        </button>
        <label className="row">
          Orders from
          <ChooseTeam game={game} none="any team" value={chosenTeam} onChange={setTeam} />
        </label>
        <span className="grow" />
        <button className="primary" disabled={orders.length === 0 || sending} onClick={() => void applyOrders()}>
          Apply{orders.length > 0 && ` ${counted(orders.length, 'order')}`} to turn {game.turn} <Key>Mod+Enter</Key>
        </button>
      </div>
      <section className="import-preview" aria-label="What was understood" tabIndex={0}>
        <RefusalLine refusal={refusal} />
        {preview.ok && <PreviewTable preview={preview.value} teams={game.teams} />}
      </section>
    </div>
  );
}
