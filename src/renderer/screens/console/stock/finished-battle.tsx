import { useMemo } from 'react';
import { playBattle } from '../../../../shared/authoring/simulation/battle';
import type { Scenario } from '../../../../shared/model/scenario/scenario';
import { RecordReplay } from '../../../control/record-replay';
import { Dialog } from '../../../ui/dialog';
import './stock.css';

const SEED = 'showcase';

/** The captains play the battle on the spot, so there is no saved game to ship or to keep up to date. */
export default function FinishedBattle({ scenario, onClose }: { scenario: Scenario; onClose: () => void }) {
  const { record } = useMemo(() => playBattle(scenario, SEED), [scenario]);
  return (
    <Dialog title="A battle between computer captains" size="large" onClose={onClose}>
      <div className="stock-battle">
        <RecordReplay record={record} />
      </div>
    </Dialog>
  );
}
