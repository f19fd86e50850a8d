import { useMemo, useState } from 'react';
import { RecordReplay } from '../../control/record-replay';
import { StationPages } from '../../station/pages';
import { StationContext } from '../../station/common/use-station';
import { GameResult } from '../../station/verdict';
import { OnwardButton } from './campaign';
import { toMenu, type KeptGame } from './kept';
import { useSoloStation } from './solo-station';

export function BattlePage({ slot, kept }: { slot: 'battle' | 'campaign'; kept: KeptGame }) {
  const { solo, station } = useSoloStation(slot, kept);
  const [watching, setWatching] = useState(false);
  const record = useMemo(() => watching && solo.record, [watching, solo]);
  const { team, turn, briefing } = station.view;
  const goesOn = slot === 'campaign';
  if (record) {
    return (
      <main className="replay-page">
        <RecordReplay record={record} believer={team} onClose={goesOn ? () => setWatching(false) : toMenu} />
      </main>
    );
  }
  return (
    <StationContext value={station}>
      <StationPages
        leave={{ label: 'Back to practice', run: toMenu }}
        banner={
          <>
            {turn === 1 && !kept.save.refitting && briefing !== '' && (
              <aside className="practice-task" aria-label="Briefing" tabIndex={0}>
                {briefing}
              </aside>
            )}
            <GameResult onWatch={() => setWatching(true)}>
              {goesOn ? (
                <OnwardButton kept={kept} />
              ) : (
                <button className="grow" onClick={toMenu}>
                  Back to practice
                </button>
              )}
            </GameResult>
          </>
        }
      />
    </StationContext>
  );
}
