import { useState } from 'react';
import { useStore } from 'zustand';
import { CONTROL } from '../../shared/model/team/audience';
import { exportName } from '../../shared/team/replay/formats';
import { instantAt } from '../../shared/team/replay/timeline';
import { saveFile } from '../api/api';
import { savePicture } from '../scene/picture';
import { Dialog } from '../ui/dialog';
import { Menu } from '../ui/menu';
import { toast } from '../ui/toast';
import { footerOf } from './footer';
import type { Playback } from './playback/playback';

export interface Save {
  readonly label: string;
  readonly run: () => void;
}

export function saveView(playback: Playback): void {
  const { show, seconds } = playback.state.getState();
  const name = `${exportName(show.story.game, show.story.team ?? CONTROL)} - turn ${instantAt(show, seconds).turn}`;
  savePicture(playback.scene, name, footerOf(playback));
}

function Progress({ playback, onCancel }: { playback: Playback; onCancel: () => void }) {
  const percent = useStore(playback.state, ({ seconds, show }) => Math.floor((100 * seconds) / show.length));
  return (
    <Dialog title="Making the video" size="small" onClose={onCancel}>
      <div className="stack">
        <progress className="replay-progress" aria-label="Filmed so far" max={100} value={percent} />
        <p className="muted">It is filmed at the present speed, from the present viewpoint. Close this to cancel.</p>
      </div>
    </Dialog>
  );
}

export function SaveMenu({ playback, more }: { playback: Playback; more: readonly Save[] }) {
  const [recording, setRecording] = useState<AbortController>();

  async function saveVideo(): Promise<void> {
    const { story } = playback.state.getState().show;
    const controller = new AbortController();
    setRecording(controller);
    try {
      const { recordVideo } = await import('./video');
      const video = await recordVideo(playback, exportName(story.game, story.team ?? CONTROL), controller.signal);
      if (video.ok) saveFile(video.value, video.value.name);
      else toast(video.refusal.message, 'warn');
    } finally {
      setRecording(undefined);
    }
  }

  const items = [
    { label: 'Picture of this view', key: 'P', run: () => saveView(playback) },
    { label: 'Video of the replay', run: () => void saveVideo() },
  ];
  return (
    <>
      <Menu label="Save" className="" items={more.length > 0 ? [...items, 'rule', ...more] : items} />
      {recording && <Progress playback={playback} onCancel={() => recording.abort()} />}
    </>
  );
}
