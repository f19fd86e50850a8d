import { useState } from 'react';
import type { Result } from '../../../shared/result';
import { sectionsOf, type Section } from '../../../shared/sheet/sections';
import { sheetTitle, type Sheet } from '../../../shared/sheet/sheet';
import { writeSheets } from '../../../shared/sheet/write';
import { ask } from '../../link/api';
import { RefusalLine } from '../../ui/refusal-line';
import { toast } from '../../ui/toast';
import { useSelection } from '../selection';
import type { ToolProps } from '../tool';
import { copy } from './copy';
import { NamePicker, TurnPicker } from './pickers';
import { printApi } from './print';
import { useAnswer } from './use-answer';

function SectionView({ section: { kind, title, rows } }: { section: Section }) {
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

/** One team's sheets and nothing else, in type to read aloud from. */
export default function ReadingDialog({ game }: ToolProps) {
  const names = game.teams.map(({ name }) => name);
  const [team = names[0] ?? '', setTeam] = useState(useSelection.getState().team);
  const [earlier, setEarlier] = useState<number>();
  const turn = earlier ?? game.turn;
  const answer = useAnswer(
    `${turn} ${team}`,
    game,
    () => ask(printApi.sheets.$get({ query: { team, turn: `${turn}` } })) as Promise<Result<Sheet[]>>,
  );
  const sheets = answer?.ok ? answer.value : [];

  function copyAs(format: 'text' | 'markdown'): void {
    const copied = copy(writeSheets(sheets, format), format === 'text' ? writeSheets(sheets, 'html') : undefined);
    toast(copied ? `Copied the sheet for ${team}.` : 'The browser did not allow copying.', copied ? 'note' : 'danger');
  }

  return (
    <div className="stack reading">
      <div className="row reading-bar">
        <NamePicker label="Team" names={names} value={team} onChange={setTeam} />
        <TurnPicker open={game.turn} value={earlier} onChange={setEarlier} />
        <span className="grow" />
        <button disabled={sheets.length === 0} onClick={() => copyAs('markdown')}>
          Copy as Markdown
        </button>
        <button className="primary" disabled={sheets.length === 0} onClick={() => copyAs('text')}>
          Copy
        </button>
      </div>
      <RefusalLine refusal={answer?.ok === false ? answer.refusal : undefined} />
      <div className="reading-sheets" tabIndex={0} role="region" aria-label="Sheets">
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
