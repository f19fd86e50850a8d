import { useEffect, useState } from 'react';
import { refusalText, type Result } from '../../../shared/base/core/result';
import { CONTROL } from '../../../shared/model/team/audience';
import type { Story } from '../../../shared/team/replay/story';
import { useConnection, useGame, useHistory, useHostState } from '../../control/live';
import { exportItems, fetchStory } from '../../control/replay-api';
import { Replay } from '../../replay/replay';
import { BlankScreen } from '../../ui/blank';
import { KeyList } from '../../ui/key-list';
import { Toasts } from '../../ui/toast';

/** Reading the whole history is slow in a long game, so it waits for a pause in the console's commands. */
const SETTLE_MS = 1500;

function OpenGameReplay() {
  const [story, setStory] = useState<Result<Story>>();
  const head = useHistory().steps[0]?.id;
  const loaded = story?.ok;
  const [shownHead, setShownHead] = useState(head);

  useEffect(() => {
    if (loaded && shownHead === head) return undefined;
    let wanted = true;
    const load = async (): Promise<void> => {
      const fetched = await fetchStory(CONTROL);
      if (!wanted || (loaded && !fetched.ok)) return;
      setStory(fetched);
      setShownHead(head);
    };
    const timer = setTimeout(() => void load(), loaded === undefined ? 0 : SETTLE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [head, shownHead, loaded]);

  if (!story?.ok) return <p className="empty">{story ? refusalText(story.refusal) : 'Reading the game…'}</p>;
  return (
    <Replay story={story.value} teamStory={fetchStory} saves={exportItems}>
      <KeyList />
      <a className="button quiet" href="/">
        Console
      </a>
    </Replay>
  );
}

export default function ReplayScreen() {
  const open = useGame() !== undefined;
  const path = useHostState()?.path;
  const connecting = useConnection() === 'connecting';
  return (
    <main className="replay-page">
      <title>Replay · Contact: Red</title>
      {open && <OpenGameReplay key={path} />}
      {!open && !connecting && (
        <p className="empty">
          No game is open. <a href="/">Open one in the console.</a>
        </p>
      )}
      <Toasts />
      <BlankScreen />
    </main>
  );
}
