import type { CustomCellRendererProps } from 'ag-grid-react';
import { isGone } from '../../../shared/vessels/vessel';
import { TeamTag } from '../../ui/team-tag';
import { toggleFold } from './folding';
import type { Row } from './rows';

type CellProps = CustomCellRendererProps<Row>;

export function NameCell({ data }: CellProps) {
  if (!data) return null;
  const { vessel, carrying, unfolded } = data;
  return (
    <span
      className="sheet-name"
      data-kind={vessel.kind}
      data-status={vessel.status}
      data-dependent={Boolean(vessel.ship)}
    >
      <span className="sheet-shape" role="img" aria-label={vessel.kind} />
      <span className="clip">{isGone(vessel) ? <s>{vessel.name}</s> : vessel.name}</span>
      {carrying > 0 && (
        <button
          className="quiet sheet-fold"
          tabIndex={-1}
          aria-expanded={unfolded}
          aria-label={`${carrying} carried by ${vessel.name}`}
          onClick={() => toggleFold(vessel.name)}
        >
          {carrying}
        </button>
      )}
    </span>
  );
}

export const TeamCell = ({ data }: CellProps) => data && <TeamTag team={data.team} />;
