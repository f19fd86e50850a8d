import { useState } from 'react';
import type shipyard from '../../main/server/routes/shipyard';
import { withDesignsAdded } from '../../shared/authoring/designs/refit';
import { refusalText, type Refusal, type Result } from '../../shared/base/core/result';
import { counted, listed } from '../../shared/base/text/words';
import { designsText } from '../../shared/formats/scenario/write';
import type { Design, DesignSet } from '../../shared/model/vessels/design';
import { ask, client, download, saveFile } from '../api/api';
import { readUpload } from '../api/upload';
import { Menu } from '../ui/menu';
import { pickFiles } from '../ui/pick-files';
import { RefusalLine } from '../ui/refusal-line';
import { toast } from '../ui/toast';

const api = client<typeof shipyard>('shipyard');

const posting = (body: object): RequestInit => ({
  method: 'POST',
  headers: { 'content-type': 'application/json' },
  body: JSON.stringify(body),
});

const toastIfRefused = (result: Result<unknown>): void =>
  void (result.ok || toast(refusalText(result.refusal), 'danger'));

export function DesignSheetMenu({ design, designSet }: { design: Design; designSet: DesignSet }) {
  const request = () => ({ yaml: designsText(designSet), design: design.name });
  const save = async () =>
    toastIfRefused(await download('/api/shipyard/sheet', `${design.name}.pdf`, posting(request())));
  async function print(): Promise<void> {
    const sent = await ask(api.print.$post({ json: request() }));
    if (!sent.ok) return toastIfRefused(sent);
    const { printer, warnings } = sent.value;
    warnings.forEach((warning) => toast(warning, 'warn'));
    toast(
      printer
        ? `The design sheet is queued on ${printer}.`
        : 'No printer has been chosen in the console, so here is the PDF.',
    );
    if (!printer) await save();
  }
  return (
    <Menu
      label="Design sheet"
      className=""
      items={[
        { label: 'Print', run: () => void print() },
        { label: 'Save as PDF', run: () => void save() },
      ]}
    />
  );
}

interface DesignFilesProps {
  designSet: DesignSet;
  /** The change is given the designs as they stand once the files are read, which may be a while later. */
  update: (change: (designs: readonly Design[]) => readonly Design[]) => void;
}

/** Only parts and loads are taken from a file. Every figure is worked out again from the catalogue. */
export function DesignFiles({ designSet, update }: DesignFilesProps) {
  const [refusals, setRefusals] = useState<readonly Refusal[]>([]);

  async function importFiles(): Promise<void> {
    const files = await pickFiles('.xlsx,.csv,.yaml,.yml,.json', true);
    const read = await Promise.all(files.map((file) => readUpload(file, 'designs')));
    const designSets = read.flatMap((result) => (result.ok ? [result.value] : []));
    setRefusals(read.flatMap((result) => (result.ok ? [] : [result.refusal])));
    if (designSets.length === 0) return;
    update((before) => {
      const after = designSets.reduce((all, { designs }) => withDesignsAdded(all, designs).designs, [...before]);
      const names = after.slice(before.length).map(({ name }) => name);
      toast(
        names.length > 0
          ? `Imported ${counted(names.length, 'design')}: ${listed(names)}.`
          : 'Those designs are here already.',
      );
      return after;
    });
  }

  const workbook = async () =>
    toastIfRefused(
      await download('/api/files/design-workbook', 'Ship design.xlsx', posting({ yaml: designsText(designSet) })),
    );

  return (
    <>
      <button onClick={() => void workbook()}>Download the design workbook</button>
      <button onClick={() => void importFiles()}>Import designs…</button>
      <button
        disabled={designSet.designs.length === 0}
        onClick={() => saveFile(designsText(designSet), 'designs.yaml')}
      >
        Save designs
      </button>
      {refusals.length > 0 && (
        <div className="import-refusals">
          {refusals.map((refusal, index) => (
            <RefusalLine key={index} refusal={refusal} />
          ))}
        </div>
      )}
    </>
  );
}
