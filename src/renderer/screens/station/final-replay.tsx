import { useCallback } from 'react';
import { refusalText } from '../../../shared/base/core/result';
import { useAnswer } from '../../api/use-answer';
import { Replay } from '../../replay/replay';
import type { StationClient } from '../../station/common/station-client';
import { toast, Toasts } from '../../ui/toast';

interface FinalReplayProps {
  link: StationClient;
  team: string;
  onClose: () => void;
}

export default function FinalReplay({ link, team, onClose }: FinalReplayProps) {
  const story = useAnswer('story', link, () => link.story());
  const teamStory = useCallback((viewpoint: string) => link.story(viewpoint), [link]);
  const save = () => void link.saveReplay().then((saved) => saved.ok || toast(saved.refusal.message, 'danger'));
  const back = <button onClick={onClose}>Back</button>;
  return (
    <main className="replay-page">
      {story?.ok ? (
        <Replay
          story={story.value}
          teamStory={teamStory}
          believer={team}
          saves={() => [{ label: 'The whole replay, as one file', run: save }]}
        >
          {back}
        </Replay>
      ) : (
        <p className="empty">
          {story ? refusalText(story.refusal) : 'Reading the game…'} {back}
        </p>
      )}
      <Toasts />
    </main>
  );
}
