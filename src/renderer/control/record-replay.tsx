import { useCallback, useMemo } from 'react';
import { ok } from '../../shared/base/core/result';
import { storyOf } from '../../shared/control/replay/stories';
import type { TurnRecord } from '../../shared/model/game/events';
import { CONTROL } from '../../shared/model/team/audience';
import { Replay } from '../replay/replay';

/** Plays a battle that is not the open game, such as a simulated one. The record's last turn is its final position. */
export function RecordReplay({
  record,
  believer,
  onClose,
}: {
  record: readonly TurnRecord[];
  believer?: string;
  onClose?: () => void;
}) {
  const story = useMemo(() => storyOf(record, CONTROL), [record]);
  const teamStory = useCallback(async (team: string) => ok(storyOf(record, team)), [record]);
  return (
    <Replay story={story} teamStory={teamStory} believer={believer}>
      {onClose && <button onClick={onClose}>Close</button>}
    </Replay>
  );
}
