import { useMemo, useState } from 'react';
import { findNamed } from '../../../../shared/base/core/names';
import { sectionsOf, type SheetSection } from '../../../../shared/team/sheet/sections';
import { sheetTitle } from '../../../../shared/team/sheet/sheet';
import { sheetsOf } from '../../../../shared/team/sheet/sheets-of';
import { viewFor } from '../../../../shared/view/view-for';
import { Field } from '../../../ui/field';
import { TableHead } from '../../../ui/table-head';
import { ChooseTeam } from '../common/choose';
import type { ToolProps } from '../common/tool';
import { printPages } from '../print/print';
import { teamInView } from './team-in-view';

function SheetSection({ section: { kind, title, columns, rows } }: { section: SheetSection }) {
  return (
    <div data-kind={kind}>
      <h4 className="eyebrow">{title}</h4>
      {columns.length === 0 ? (
        rows.map((row, index) => <p key={index}>{row.join(' ')}</p>)
      ) : (
        <table>
          <TableHead words={columns} />
          <tbody>
            {rows.map((row, index) => (
              <tr key={index}>
                {row.map((cell, at) => (
                  <td key={at}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </div>
  );
}

/** This uses the code that makes the team's sheets, so it shows exactly what the team knows. */
export function TeamSees({ game }: ToolProps) {
  const [chosen, choose] = useState(() => teamInView(game));
  const team = findNamed(game.teams, chosen)?.name ?? teamInView(game);
  const sheets = useMemo(() => sheetsOf(viewFor(game, team)), [game, team]);
  return (
    <div className="stack">
      <div className="team-sees-head">
        <Field label="Team">
          <ChooseTeam game={game} value={team} onChange={choose} />
        </Field>
        <button onClick={() => void printPages({ kind: 'sheets', teams: [team] })}>Print its sheets</button>
      </div>
      {sheets.length === 0 && <p className="empty">{team} has no vessel, and so no sheet.</p>}
      {sheets.map((sheet) => (
        <article key={sheet.ship} className="stack card team-sees">
          <h3>{sheetTitle(sheet)}</h3>
          {sectionsOf(sheet).map((section, index) => (
            <SheetSection key={index} section={section} />
          ))}
        </article>
      ))}
    </div>
  );
}
