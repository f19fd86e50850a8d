import { useState } from 'react';
import { refusalIn } from '../../../../shared/base/core/result';
import { counted } from '../../../../shared/base/text/words';
import { sheetHeads } from '../../../../shared/engine/turn/tracks';
import { MAX_CHART_IMPULSES, type PrintKind, type PrintRequest } from '../../../../shared/team/sheet/printing';
import { ask, download } from '../../../api/api';
import { useAnswer } from '../../../api/use-answer';
import { useHistory } from '../../../control/live';
import { Field, SelectField } from '../../../ui/field';
import { RefusalLine } from '../../../ui/refusal-line';
import { toast } from '../../../ui/toast';
import { teamNames, turnsBackFrom } from '../common/choose';
import { Paragraphs } from '../common/paragraphs';
import { openTool, type ToolProps } from '../common/tool';
import { PRINT_TITLES } from './failures';
import { pdfAddress, printPages, printApi, usePrinting } from './print';

const KINDS: readonly { kind: PrintKind; picks: readonly (keyof Picked)[] }[] = [
  { kind: 'sheets', picks: ['team', 'ship', 'turn'] },
  { kind: 'cards', picks: ['team', 'ship'] },
  { kind: 'copy-back-cards', picks: ['team', 'ship'] },
  { kind: 'filled-cards', picks: ['team', 'ship', 'turn'] },
  { kind: 'officer-cards', picks: ['team'] },
  { kind: 'briefing', picks: ['team'] },
  { kind: 'slip', picks: ['team'] },
  { kind: 'backup', picks: ['turn'] },
  { kind: 'chart', picks: ['impulses'] },
];

type Picked = Pick<PrintRequest, 'ship' | 'turn' | 'impulses'> & { readonly team?: string };

async function savePdf(address: string): Promise<void> {
  const saved = await download(address);
  if (!saved.ok) toast(`Not saved. ${saved.refusal.message}`, 'danger');
}

export default function PaperDialog({ game }: ToolProps) {
  const [kind, setKind] = useState<PrintKind>('sheets');
  const [picked, setPicked] = useState<Picked>({});
  const busy = usePrinting((state) => state.pending.length > 0);
  const step = useHistory().steps[0]?.id;
  const picks = KINDS.find((each) => each.kind === kind)?.picks ?? [];
  const { team, ship, turn, impulses }: Picked = Object.fromEntries(picks.map((pick) => [pick, picked[pick]]));
  const teams = team === undefined ? undefined : [team];
  const request: PrintRequest = { kind, teams, ship, turn: turn ?? game.turn, impulses };
  const address = `${pdfAddress(request)}&step=${step}`;
  const proof = useAnswer(address, undefined, () => ask(printApi.proof.$get({ query: { ...request, teams } })));
  const pick = (change: Picked) => setPicked({ ...picked, ...change });
  const ships = game.teams
    .filter(({ name, bot }) => (team ? name === team : !bot))
    .flatMap((each) => sheetHeads(game, each));
  const hasCaptain = game.teams.some(({ bot }) => bot);
  const ready = proof?.ok === true;

  return (
    <div className="paper-dialog">
      <div className="stack">
        <fieldset className="paper-kinds" aria-label="What to print">
          {KINDS.map((each) => (
            <label key={each.kind} className="row">
              <input type="radio" name="kind" checked={kind === each.kind} onChange={() => setKind(each.kind)} />
              {PRINT_TITLES[each.kind]}
            </label>
          ))}
        </fieldset>
        {picks.includes('team') && (
          <SelectField
            label="Team"
            hint={hasCaptain ? "A captain's pages are secret: choose its team to get them." : undefined}
            none={hasCaptain ? 'Every team of players' : 'Every team'}
            names={teamNames(game)}
            value={team ?? ''}
            onChange={(name) => pick({ team: name || undefined, ship: undefined })}
          />
        )}
        {picks.includes('ship') && (
          <SelectField
            label="Ship"
            none="Every ship"
            names={ships.map(({ name }) => name)}
            value={ship ?? ''}
            onChange={(name) => pick({ ship: name || undefined })}
          />
        )}
        {picks.includes('turn') && (
          <SelectField
            label="Turn"
            none={`${game.turn} (open)`}
            names={turnsBackFrom(game.turn - 1)}
            value={turn ?? ''}
            onChange={(earlier) => pick({ turn: Number(earlier) || undefined })}
          />
        )}
        {picks.includes('impulses') && (
          <Field label="Impulses" hint="Left blank, the game's own number, or 32.">
            <input
              type="number"
              min={1}
              max={MAX_CHART_IMPULSES}
              value={impulses ?? ''}
              onChange={({ target }) => pick({ impulses: target.valueAsNumber || undefined })}
            />
          </Field>
        )}
        <div className="grow" aria-live="polite">
          {proof?.ok && <p className="muted">{counted(proof.value.pages, 'page')} in the PDF.</p>}
          {proof?.ok && <Paragraphs className="warn" lines={proof.value.warnings} />}
          <RefusalLine refusal={refusalIn(proof)} />
        </div>
        <button className="primary" disabled={!ready || busy} onClick={() => void printPages(request)}>
          Print
        </button>
        <div className="paper-actions">
          <button disabled={!ready} onClick={() => void savePdf(address)}>
            Save the PDF
          </button>
          <button onClick={() => openTool('printer')}>Printer…</button>
        </div>
      </div>
      {ready ? (
        <iframe
          key={address}
          className="paper-preview"
          title="Preview"
          src={`${address}&preview=true#navpanes=0&view=FitH`}
        />
      ) : (
        <div className="paper-preview" />
      )}
    </div>
  );
}
