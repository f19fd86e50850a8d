import { useMemo } from 'react';
import { playBattle } from '../../shared/authoring/simulation/battle';
import type { Scenario } from '../../shared/model/scenario/scenario';
import { RecordReplay } from '../control/record-replay';

/** A report keeps only each game's seed, so the game is played again to be watched. */
export default function WatchedGame(props: { scenario: Scenario; seed: string; onClose: () => void }) {
  const { scenario, seed, onClose } = props;
  const record = useMemo(() => playBattle(scenario, seed).record, [scenario, seed]);
  return <RecordReplay record={record} onClose={onClose} />;
}
