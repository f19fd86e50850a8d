import { useState } from 'react';
import { refusalIn } from '../../../../shared/base/core/result';
import { sectionsOf, type SheetSection } from '../../../../shared/team/sheet/sections';
import { sheetTitle } from '../../../../shared/team/sheet/sheet';
import { writeSheets } from '../../../../shared/team/sheet/write';
import { copy } from '../../../ui/copy';
import { SelectField } from '../../../ui/field';
import { RefusalLine } from '../../../ui/refusal-line';
import { toast } from '../../../ui/toast';
import { teamNames, turnsBackFrom } from '../common/choose';
import { teamInView } from '../common/selection';
import type { ToolProps } from '../common/tool';
import { printPages, useSheets } from './print';

function SectionView({ section: { kind, title, rows } }: { section: SheetSection }) {
  return (
    <section className="reading-section" data-kind={kind}>
      <h4 className="eyebrow">{title}</h4>
      <ul>
        {rows.map(([first, ...rest], index) => (
          <li key={index}>
            {first} <small>{rest.filter(Boolean).join(' · ')}</small>
          </li>
        ))}
      </ul>
    </section>
  );
}

export default function ReadingDialog({ game }: ToolProps) {
  const [team, setTeam] = useState(() => teamInView(game));
  const [earlier, setEarlier] = useState('');
  const turn = earlier || String(game.turn);
  const answer = useSheets(game, team, turn);
  const sheets = answer?.ok ? answer.value : [];
  const print = () => void printPages({ kind: 'sheets', teams: [team], turn: Number(turn) });

  function copyAs(format: 'text' | 'markdown'): void {
    const copied = copy(writeSheets(sheets, format), format === 'text' ? writeSheets(sheets, 'html') : undefined);
    toast(copied ? `Copied the sheet for ${team}.` : 'The browser did not allow copying.', copied ? 'note' : 'danger');
  }

  return (
    <div className="stack reading-dialog">
      <div className="row reading-bar">
        <SelectField label="Team" names={teamNames(game)} value={team} onChange={setTeam} />
        <SelectField
          label="Turn"
          none={`${game.turn} (open)`}
          names={turnsBackFrom(game.turn - 1)}
          value={earlier}
          onChange={setEarlier}
        />
        <span className="grow" />
        <button disabled={sheets.length === 0} onClick={print}>
          Print
        </button>
        <button disabled={sheets.length === 0} onClick={() => copyAs('markdown')}>
          Copy as Markdown
        </button>
        <button className="primary" disabled={sheets.length === 0} onClick={() => copyAs('text')}>
          Copy
        </button>
      </div>
      <RefusalLine refusal={refusalIn(answer)} />
      <div className="reading-sheets" tabIndex={0} role="region" aria-label="Sheets">
        {answer?.ok && sheets.length === 0 && <p className="empty">{team} has no vessel, and so no sheet.</p>}
        {sheets.map((sheet) => (
          <article key={sheet.ship}>
            <h3>{sheetTitle(sheet)}</h3>
            {sectionsOf(sheet).map((section, index) => (
              <SectionView key={index} section={section} />
            ))}
          </article>
        ))}
      </div>
    </div>
  );
}
