import { useStore } from 'zustand';
import { Choose } from '../ui/choose';
import { SPEEDS, type Playback } from './playback/playback';
import { Timeline } from './timeline';

const ICONS = {
  back: 'M3 3h2v10H3zM13 3v10L6 8z',
  play: 'M4.5 2.5v11L13.5 8z',
  pause: 'M4 3h3v10H4zM9 3h3v10H9z',
  forward: 'M11 3h2v10h-2zM3 3v10l7-5z',
};

const iconButton = (icon: keyof typeof ICONS, label: string, shortcut: string, onClick: () => void, look = 'quiet') => (
  <button className={`replay-icon ${look}`} aria-label={label} title={`${label} (${shortcut})`} onClick={onClick}>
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
      {iconButton('back', 'Previous turn', 'comma', () => playback.step(-1))}
      {iconButton(playing ? 'pause' : 'play', playing ? 'Pause' : 'Play', 'Space', () => playback.toggle(), 'primary')}
      {iconButton('forward', 'Next turn', 'full stop', () => playback.step(1))}
      <Timeline playback={playback} />
      <Choose
        aria-label="Speed"
        names={SPEEDS.map((each) => [each, `${each}×`])}
        value={speed}
        onChange={(chosen) => playback.state.setState({ speed: Number(chosen) })}
      />
    </div>
  );
}
