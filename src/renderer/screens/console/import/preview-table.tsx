import { findNamed } from '../../../../shared/base/core/names';
import { capitalised } from '../../../../shared/base/text/words';
import type { OrdersPreview, PreviewLine } from '../../../../shared/control/orders/preview';
import type { Team } from '../../../../shared/model/game/game';
import { TableHead } from '../../../ui/table-head';
import { TeamTag } from '../../../ui/team-tag';
import { Paragraphs } from '../common/paragraphs';

const MOST_LINES = 500;
const MOST_NOTES = 50;

const More = ({ count }: { count: number }) => count > 0 && <p className="muted">And {count} more.</p>;

function Line({ line, team }: { line: PreviewLine; team: Team | undefined }) {
  return (
    <tr>
      <td className="muted">{line.place}</td>
      <td>{team && <TeamTag team={team} />}</td>
      <th scope="row">{line.vessel}</th>
      <td>{line.understood}</td>
    </tr>
  );
}

export function PreviewTable({ preview: { lines, notes }, teams }: { preview: OrdersPreview; teams: readonly Team[] }) {
  if (lines.length + notes.length === 0) {
    return <p className="empty">What is understood shows here. Nothing changes until you apply it.</p>;
  }
  return (
    <>
      {notes.length > 0 && (
        <div className="warning">
          <Paragraphs lines={notes.slice(0, MOST_NOTES).map(capitalised)} />
          <More count={notes.length - MOST_NOTES} />
        </div>
      )}
      {lines.length > 0 && (
        <table>
          <TableHead words={['From', 'Team', 'Vessel', 'Understood as']} />
          <tbody>
            {lines.slice(0, MOST_LINES).map((line, index) => (
              <Line key={index} line={line} team={findNamed(teams, line.team)} />
            ))}
          </tbody>
        </table>
      )}
      <More count={lines.length - MOST_LINES} />
    </>
  );
}
