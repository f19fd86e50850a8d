import { useStore } from 'zustand';
import { SPEEDS, type Playback } from './playback/playback';
import { Timeline } from './timeline';

const ICONS = {
  back: 'M3 3h2v10H3zM13 3v10L6 8z',
  play: 'M4.5 2.5v11L13.5 8z',
  pause: 'M4 3h3v10H4zM9 3h3v10H9z',
  forward: 'M11 3h2v10h-2zM3 3v10l7-5z',
};

interface IconButtonProps {
  readonly icon: keyof typeof ICONS;
  readonly label: string;
  readonly shortcut: string;
  readonly className: string;
  readonly onClick: () => void;
}

const IconButton = ({ icon, label, shortcut, className, onClick }: IconButtonProps) => (
  <button className={`replay-icon ${className}`} aria-label={label} title={`${label} (${shortcut})`} onClick={onClick}>
    <svg viewBox="0 0 16 16" aria-hidden>
      <path d={ICONS[icon]} fill="currentColor" />
    </svg>
  </button>
);

export function PlaybackControls({ playback }: { playback: Playback }) {
  const playing = useStore(playback.state, (state) => state.playing);
  const speed = useStore(playback.state, (state) => state.speed);
  return (
    <div className="replay-controls" role="group" aria-label="Playback">
      <IconButton
        icon="back"
        label="Previous turn"
        shortcut="comma"
        className="quiet"
        onClick={() => playback.step(-1)}
      />
      <IconButton
        icon={playing ? 'pause' : 'play'}
        label={playing ? 'Pause' : 'Play'}
        shortcut="Space"
        className="primary"
        onClick={() => playback.toggle()}
      />
      <IconButton
        icon="forward"
        label="Next turn"
        shortcut="full stop"
        className="quiet"
        onClick={() => playback.step(1)}
      />
      <Timeline playback={playback} />
      <select
        aria-label="Speed"
        value={speed}
        onChange={(event) => playback.state.setState({ speed: Number(event.target.value) })}
      >
        {SPEEDS.map((each) => (
          <option key={each} value={each}>
            {each}×
          </option>
        ))}
      </select>
    </div>
  );
}
