import { useMemo, useState } from 'react';
import type { SoloGame } from '../../../shared/practice/solo-game';
import { RecordReplay } from '../../control/record-replay';
import { StationPages } from '../../station/pages';
import { StationContext } from '../../station/common/use-station';
import { usePressGuard } from '../../ui/press-guard';
import { toMenu, type KeptGame } from './kept';
import { useSoloStation } from './solo-station';

function Truth({ solo, team }: { solo: SoloGame; team: string }) {
  const record = useMemo(() => solo.record, [solo]);
  return (
    <main className="replay-page">
      <RecordReplay record={record} believer={team} onClose={toMenu} />
    </main>
  );
}

export function BattlePage({ kept }: { kept: KeptGame }) {
  const { solo, station } = useSoloStation('battle', kept);
  const [watching, setWatching] = useState(false);
  const { ending, side, team, turn, briefing, news } = station.view;
  const guard = usePressGuard(ending !== undefined);
  if (watching) return <Truth solo={solo} team={team} />;
  const loss = news.findLast(
    (item) => item.type === 'damage' && item.destroyed && station.view.sheets.includes(item.vessel),
  );
  return (
    <StationContext value={station}>
      <StationPages
        leave={{ label: 'Back to practice', run: toMenu }}
        banner={
          turn === 1 &&
          briefing !== '' && (
            <aside className="practice-task" aria-label="Briefing" tabIndex={0}>
              {briefing}
            </aside>
          )
        }
      />
      {ending && (
        <section className="practice-verdict station stack" role="alertdialog" aria-label="Result" {...guard}>
          <h2 className={ending.winner === side ? 'good' : 'warn'}>
            {ending.winner === undefined
              ? 'A draw'
              : ending.winner === side
                ? 'Your side has won'
                : 'Your side has lost'}
          </h2>
          <p>{loss?.text} Now see what really happened, with what you believed drawn over it in outline.</p>
          <div className="row">
            <button className="grow" onClick={toMenu}>
              Back to practice
            </button>
            <button className="primary grow" autoFocus onClick={() => setWatching(true)}>
              Watch the truth
            </button>
          </div>
        </section>
      )}
    </StationContext>
  );
}
