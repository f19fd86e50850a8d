import { useEffect, useState } from 'react';
import { isRunning } from '../../../shared/model/room/clock';
import type { Projection } from '../../../shared/model/room/public-room';
import { askProjection, useTimeLeft } from '../../api/server-time';
import { Board } from '../../board/board';
import { useHotkey } from '../../ui/hotkeys';
import { useScreenAwake } from '../../ui/screen-awake';
import { switchSounds, useLastSeconds, useSound, useSoundsOn } from '../../ui/sounds';

// Asking again and again holds none of the six connections that a browser allows, and needs no reconnecting.
const ASK_EVERY_MS = 500;

const toggleFullScreen = () =>
  void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());

/** These tell the room only what the board shows it. */
function PublicSounds({ projection: { turn, held, clock } }: { projection: Projection }) {
  useSound('sheet', turn);
  useSound('weapons', held ? undefined : turn);
  useLastSeconds(isRunning(clock), useTimeLeft(clock));
  return (
    <button className="quiet projector-sounds" onClick={switchSounds}>
      {useSoundsOn() ? 'Sounds on' : 'Sounds off'}
    </button>
  );
}

export default function Projector() {
  const [projection, setProjection] = useState<Projection>();
  const [lost, setLost] = useState(false);
  useScreenAwake();
  useHotkey({ key: 'F', does: 'Fill the screen', group: 'Projector' }, toggleFullScreen);
  useHotkey({ key: 'S', does: 'Sounds on or off', group: 'Projector' }, switchSounds);
  useEffect(() => {
    let timer: number | undefined;
    let shown = true;
    const refresh = async () => {
      const answer = await askProjection();
      if (!shown) return;
      setLost(!answer.ok);
      if (answer.ok) setProjection(answer.value.projection);
      timer = window.setTimeout(() => void refresh(), ASK_EVERY_MS);
    };
    void refresh();
    return () => {
      shown = false;
      clearTimeout(timer);
    };
  }, []);
  return (
    <main className="projector" onDoubleClick={toggleFullScreen}>
      <title>Projector · Contact: Red</title>
      {projection ? (
        <>
          <Board projection={projection} />
          <PublicSounds projection={projection} />
        </>
      ) : (
        <div className="board">
          <div className="board-centre">
            <h1 className="board-figure board-words">Contact: Red</h1>
            <p className="board-note">Waiting for Control</p>
          </div>
        </div>
      )}
      {lost && (
        <p className="projector-lost" role="alert">
          No connection to the game. This may be out of date.
        </p>
      )}
    </main>
  );
}
