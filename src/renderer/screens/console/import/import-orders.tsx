import { useState, type DragEvent, type KeyboardEvent } from 'react';
import { create } from 'zustand';
import type routes from '../../../../main/server/routes/orders';
import { hasCause } from '../../../../shared/base/core/cause';
import { refusalIn, within, type Refusal } from '../../../../shared/base/core/result';
import { cellIn } from '../../../../shared/base/text/table';
import { counted } from '../../../../shared/base/text/words';
import type { OrdersImport } from '../../../../shared/control/orders/preview';
import { reworded } from '../../../../shared/formats/orders/rewordings';
import { ask, client, uniqueKey } from '../../../api/api';
import { readUpload } from '../../../api/upload';
import { control } from '../../../control/live';
import { Choose } from '../../../ui/choose';
import { Field } from '../../../ui/field';
import { Key } from '../../../ui/key';
import { pickFiles } from '../../../ui/pick-files';
import { RefusalLine } from '../../../ui/refusal-line';
import { RewordingButtons } from '../../../ui/rewording-buttons';
import { toast } from '../../../ui/toast';
import { teamNames } from '../common/choose';
import type { ToolProps } from '../common/tool';
import { OutcomeView } from './outcome-view';
import { PreviewTable } from './preview-table';
import { useServerPreview } from './use-server-preview';
import './import.css';

interface PendingImport extends OrdersImport {
  readonly fileName?: string;
  /** A second press of Apply, or one after a lost answer, carries the same key and so acts once. */
  readonly key: string;
}

// It lives outside the dialog, so that Escape loses nothing.
const useDraft = create<PendingImport>(() => ({ text: '', key: uniqueKey() }));

const change = (fields: Partial<PendingImport>) => useDraft.setState({ ...fields, key: uniqueKey() });

/** Skips go by a row's number and a column's letter, so they mean nothing in other text. */
const write = (text: string, fileName?: string) => change({ text, fileName, skipRows: [], skipColumns: [] });

const ordersApi = client<typeof routes>('orders', 'slow');

const readDraft = async ({ fileName, key: _key, ...json }: PendingImport) =>
  within(fileName, await ask(ordersApi.preview.$post({ json })));

const EXAMPLE =
  'Valiant: heading 95 -15, burn 1.1, scan 2\n\nor\n\nvessel\tbearing\televation\tburn\nValiant\t95\t-15\t1.1';

/** Why an import cannot go in, with a press for each way to put it right. It is not `current` once the text changes. */
function ImportRefusal({ refusal, current }: { refusal: Refusal; current: boolean }) {
  const { text, skipRows = [], skipColumns = [] } = useDraft();
  const { row, column } = cellIn(refusal.place);
  const isOfHeader = hasCause(refusal, 'no-header', 'unknown-column', 'duplicate-column', 'bad-quotes');
  const canSkipColumn = refusal.cause === 'unread-column' || refusal.cause === 'duplicate-column';
  return (
    <div className="stack import-refusal">
      <RefusalLine refusal={refusal} />
      <fieldset className="row wrap" disabled={!current} aria-label="Ways to put it right">
        <RewordingButtons refusal={refusal} onChoose={(rewording) => change({ text: reworded(text, rewording) })} />
        {column && canSkipColumn && (
          <button onClick={() => change({ skipColumns: [...skipColumns, column] })}>Skip column {column}</button>
        )}
        {row && !isOfHeader && <button onClick={() => change({ skipRows: [...skipRows, row] })}>Skip row {row}</button>}
      </fieldset>
    </div>
  );
}

export default function ImportOrders({ game, close }: ToolProps) {
  const draft = useDraft();
  const { text, fileName, key, team } = draft;
  const [trouble, setTrouble] = useState<Refusal>();
  const [sending, setSending] = useState(false);
  const { preview, current } = useServerPreview(game, draft, readDraft);
  const ready = preview?.ok && current ? preview.value : undefined;
  const count = ready?.lines.length ?? 0;
  const canApply = !sending && count + (ready?.rows?.length ?? 0) > 0;

  async function take(file: File | undefined): Promise<void> {
    if (!file) return;
    const read = await readUpload(file, 'orders');
    setTrouble(refusalIn(read));
    if (read.ok) write(read.value.text, file.name);
  }

  async function applyOrders(): Promise<void> {
    if (!ready || !canApply) return;
    setSending(true);
    const { orders, rows, skippedTitles, imports, turn, path } = ready;
    const json = { orders, rows, skippedTitles, imports, turn, path, team, key };
    const answer = await control.afterCards(() => ask(ordersApi.apply.$post({ json })));
    setSending(false);
    if (!answer.ok) return setTrouble(answer.refusal);
    toast(count > 0 ? `Entered ${counted(count, 'order')}. One Undo takes them all back.` : 'No order was entered.');
    control.addNewsToTell(answer.value.told);
    change({ team: undefined });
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

  const refusal = trouble ?? (sending ? undefined : refusalIn(preview));
  return (
    <div className="stack" onDragOver={(event) => event.preventDefault()} onDrop={onDrop} onKeyDown={onKeyDown}>
      <Field label={fileName ?? 'Paste lines of orders, or cells with their header row, or drop a file here'}>
        <textarea
          className="import-text"
          autoFocus
          spellCheck={false}
          wrap="off"
          placeholder={EXAMPLE}
          aria-invalid={preview?.ok === false}
          value={text}
          onChange={({ target }) => {
            setTrouble(undefined);
            write(target.value, target.value === '' ? undefined : fileName);
          }}
        />
      </Field>
      <div className="row">
        <button onClick={() => void pickFiles('.txt,.csv,.tsv,.xlsx,.zip').then(([file]) => take(file))}>
          Choose a file…
        </button>
        <label className="row">
          Orders from
          <Choose
            none="any team"
            names={teamNames(game)}
            value={team ?? ''}
            onChange={(name) => change({ team: name || undefined })}
          />
        </label>
        <span className="grow" />
        <button className="primary" disabled={!canApply} onClick={() => void applyOrders()}>
          Apply{count > 0 && ` ${counted(count, 'order')}`} to turn {game.turn} <Key>Mod+Enter</Key>
        </button>
      </div>
      <div className="import-panes">
        <section className="import-preview" aria-label="What was understood" tabIndex={0}>
          {refusal && <ImportRefusal refusal={refusal} current={current && !trouble} />}
          {preview?.ok && <PreviewTable preview={preview.value} teams={game.teams} />}
        </section>
        <section className="outcome-pane" aria-label="Outcome" tabIndex={0}>
          {preview?.ok && <OutcomeView outcome={preview.value.outcome} teams={game.teams} />}
        </section>
      </div>
    </div>
  );
}
