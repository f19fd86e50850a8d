import { useStore } from 'zustand';
import { memo, useEffect, useRef, type KeyboardEvent } from 'react';
import { actorOf, actorMayBeShip, type Beat, type BeatType } from '../../shared/team/replay/story';
import { instantAt, isFire, type ReplayTimeline, type TimedBeat } from '../../shared/team/replay/timeline';
import { shownColour } from '../scene/drawing/colours';
import { roundStep } from '../scene/drawing/round-step';
import { Choose } from '../ui/choose';
import { arrowStep } from '../ui/hotkeys';
import { SPEEDS, type Playback } from './playback/playback';

/** Each kind of mark has its own shape, in a box 10 wide about the origin. */
const MARKS: Partial<Record<BeatType, string>> = {
  contact: 'M-3.2 0a3.2 3.2 0 1 0 6.4 0a3.2 3.2 0 1 0-6.4 0M-1.7 0a1.7 1.7 0 1 1 3.4 0a1.7 1.7 0 1 1-3.4 0',
  release: 'M0-3.5 3.6 3H-3.6Z',
  shot: 'M-1-5H1V5H-1Z',
  damage: 'M-1-5H1V5H-1Z',
  blast: 'M0-5.5 1.6-1.6 5.5 0 1.6 1.6 0 5.5-1.6 1.6-5.5 0-1.6-1.6Z',
  loss: 'M-4.5-3-3-4.5 0-1.5 3-4.5 4.5-3 1.5 0 4.5 3 3 4.5 0 1.5-3 4.5-4.5 3-1.5 0Z',
  objective: 'M-3-5H5L2.5-2 5 1H-1.5V5H-3Z',
};

const PLACES = 160;

/** A long game has more beats than the bar has pixels, so marks of one kind that would overlap are drawn once. */
function marksOf({ timedBeats, length, story }: ReplayTimeline): TimedBeat[] {
  const isMarked = (beat: Beat): boolean => {
    const lost = beat.type === 'loss' ? actorOf(story, beat) : undefined;
    return beat.type in MARKS && (!lost || actorMayBeShip(lost));
  };
  const placeOf = ({ beat, seconds }: TimedBeat): string => `${beat.type} ${Math.round((seconds / length) * PLACES)}`;
  return [...new Map(timedBeats.filter(({ beat }) => isMarked(beat)).map((cue) => [placeOf(cue), cue])).values()];
}

const Marks = memo(function Marks({ show, playback }: { show: ReplayTimeline; playback: Playback }) {
  const across = (seconds: number): string => `${(100 * seconds) / show.length}%`;
  const every = Math.max(1, roundStep(show.story.turns / 30));
  return (
    <svg className="replay-marks" aria-hidden>
      {show.spans.map(({ start }, index) =>
        index === 0 || (index + 1) % every === 0 ? (
          <svg key={index} x={across(start)}>
            <path className="replay-tick" d="M0 27v9" />
            <text y={49}>{index + 1}</text>
          </svg>
        ) : null,
      )}
      {marksOf(show).map(({ beat, seconds }, index) => (
        <svg
          key={index}
          className="replay-mark"
          x={across(seconds)}
          y={isFire(beat) || beat.type === 'release' ? 18 : 6}
          onClick={() => playback.seek(seconds + 0.4)}
        >
          <title>{`Turn ${beat.turn}: ${beat.text}`}</title>
          <rect x={-5} y={-6} width={10} height={12} fill="transparent" />
          <path d={MARKS[beat.type]} fill={shownColour(beat.colour)} />
        </svg>
      ))}
    </svg>
  );
});

const NUDGE_SECONDS = 0.25;

function Timeline({ playback }: { playback: Playback }) {
  const show = useStore(playback.state, (state) => state.show);
  const turn = useStore(playback.state, (state) => instantAt(state.show, state.seconds).turn);
  const slider = useRef<HTMLInputElement>(null);

  useEffect(() => {
    const follow = ({ seconds }: { seconds: number }): void => {
      if (!slider.current) return;
      slider.current.valueAsNumber = seconds;
      slider.current.style.setProperty('--played', `${(100 * seconds) / show.length}%`);
    };
    follow(playback.state.getState());
    return playback.state.subscribe(follow);
  }, [playback, show]);

  function nudge(event: KeyboardEvent): void {
    const way = arrowStep(event.key)?.[1];
    if (!way) return;
    event.preventDefault();
    event.stopPropagation();
    playback.seek(playback.state.getState().seconds + way * NUDGE_SECONDS);
  }

  return (
    <div className="replay-timeline">
      <Marks show={show} playback={playback} />
      <input
        ref={slider}
        type="range"
        aria-label="Timeline"
        aria-valuetext={`Turn ${turn} of ${show.story.turns}`}
        max={show.length}
        step="any"
        onInput={(event) => playback.seek(event.currentTarget.valueAsNumber)}
        onKeyDown={nudge}
      />
    </div>
  );
}

const ICONS = {
  back: 'M3 3h2v10H3zM13 3v10L6 8z',
  play: 'M4.5 2.5v11L13.5 8z',
  pause: 'M4 3h3v10H4zM9 3h3v10H9z',
  forward: 'M11 3h2v10h-2zM3 3v10l7-5z',
};

const iconButton = (icon: keyof typeof ICONS, label: string, shortcut: string, onClick: () => void, look = 'quiet') => (
  <button
    data-repeats={icon === 'back' || icon === 'forward' || undefined}
    className={`replay-icon ${look}`}
    aria-label={label}
    title={`${label} (${shortcut})`}
    onClick={onClick}
  >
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
