import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Result } from '../../shared/base/core/result';
import { CONTROL, type Audience } from '../../shared/model/team/audience';
import type { Story } from '../../shared/team/replay/story';
import { pressKey } from '../scene/keys';
import { Scene } from '../scene/scene';
import { SceneButton } from '../scene/scene-buttons';
import { Choose } from '../ui/choose';
import { isCommandPress, useHotkeys } from '../ui/hotkeys';
import { Key } from '../ui/key';
import { toast } from '../ui/toast';
import { Debrief } from './debrief/debrief';
import { Playback } from './playback/playback';
import { PlaybackControls } from './playback-controls';
import { SaveMenu, saveView, type Save } from './save-menu';
import { ReplayTitles } from './titles';
import './replay.css';

type TeamStories = (team: string) => Promise<Result<Story>>;

function useViewpoint(playback: Playback, story: Story, teamStory: TeamStories, believer?: string) {
  const [chosen, setTeam] = useState(believer);
  const [overTruth, setOverTruth] = useState(believer !== undefined);
  const [loaded, setLoaded] = useState<{ readonly within: Story; readonly told: Story }>();
  const teams = story.team === undefined ? story.teams.filter(({ removed }) => !removed).map(({ name }) => name) : [];
  const team = teams.find((name) => name === chosen);

  useEffect(() => {
    if (team === undefined) return undefined;
    let wanted = true;
    void teamStory(team).then((told) => {
      if (!wanted) return;
      if (told.ok) return setLoaded({ within: story, told: told.value });
      toast(told.refusal.message, 'danger');
      setTeam(undefined);
    });
    return () => void (wanted = false);
  }, [story, team, teamStory]);

  useEffect(() => {
    if (team === undefined) return playback.setStory(story);
    // Until the team's story comes, the last one stays: the truth must not flash up between two teams' views.
    if (loaded?.within !== story || loaded.told.team !== team) return;
    if (overTruth) playback.setStory(story, loaded.told);
    else playback.setStory(loaded.told);
  }, [playback, story, team, loaded, overTruth]);

  return { teams, team, setTeam, overTruth, setOverTruth };
}

interface ReplayProps {
  /** A true story offers every team's viewpoint. A team's story offers no other. */
  readonly story: Story;
  readonly teamStory: TeamStories;
  /** The replay opens with this team's belief laid over the truth. */
  readonly believer?: string;
  readonly saves?: (audience: Audience) => Save[];
  readonly children?: ReactNode;
}

/** Space presses a button, and named keys scroll the debrief. A list keeps only its arrows, so a clicker still works. */
function isUsedBy(target: Element, key: string): boolean {
  if (key === ' ') return target.closest('button') !== null;
  return key.length > 1 && target.closest(key.startsWith('Arrow') ? 'select, .debrief' : '.debrief') !== null;
}

export function Replay({ story, teamStory, believer, saves, children }: ReplayProps) {
  const [playback] = useState(() => new Playback(story));
  const [debriefing, setDebriefing] = useState(false);
  const { teams, team, setTeam, overTruth, setOverTruth } = useViewpoint(playback, story, teamStory, believer);
  const directed = useStore(playback.scene.state, ({ camera }) => camera === 'director');
  const root = useRef<HTMLDivElement>(null);

  useEffect(() => {
    root.current?.focus();
    return () => playback.pause();
  }, [playback]);

  // The focus may have been in the debrief, and the keys need it somewhere in here.
  useEffect(() => {
    if (document.activeElement === document.body) root.current?.focus();
  }, [debriefing]);

  // Page Up and Page Down are what a presenter's clicker sends.
  const keys: [keys: string[], does: string, run: () => void][] = [
    [['Space'], 'Play or pause', () => playback.toggle()],
    [['.', 'PageDown'], 'Next turn', () => playback.step(1)],
    [[',', 'PageUp'], 'Previous turn', () => playback.step(-1)],
    [['Home'], 'To the start', () => playback.seek(0)],
    [['End'], 'To the end', () => playback.seek(Infinity)],
    [[']'], 'Faster', () => playback.changeSpeed(1)],
    [['['], 'Slower', () => playback.changeSpeed(-1)],
    [['D'], 'Director on or off', () => playback.direct()],
    [['V'], 'Next viewpoint', () => setTeam(teams[team === undefined ? 0 : teams.indexOf(team) + 1])],
    [['B'], 'Lay the team’s belief over the truth', () => setOverTruth(!overTruth)],
    [['R'], 'Debrief', () => setDebriefing(!debriefing)],
    [['P'], 'Save a picture', () => saveView(playback)],
  ];
  const listed = keys.flatMap(([names, does, run]) =>
    names.map((key) => ({ key, does, run, group: 'Replay', local: true })),
  );
  useHotkeys(listed, (index) => listed[index]?.run());

  // Keys are read here and not through the window, so that they work in a dialog too.
  function onKeyDown(event: KeyboardEvent): void {
    const { key, target } = event;
    const elsewhere = !(target instanceof Element) || !root.current?.contains(target);
    if (elsewhere || event.defaultPrevented || isCommandPress(event.nativeEvent)) return;
    if (isUsedBy(target, key)) return;
    const pressed = key === ' ' ? 'space' : key.toLowerCase();
    const run = keys.find(([names]) => names.some((name) => name.toLowerCase() === pressed))?.[2];
    if (run) run();
    else if (!pressKey(playback.scene, { select: (id) => playback.scene.select(id) }, key, event.shiftKey)) return;
    event.preventDefault();
  }

  return (
    <div ref={root} className="replay" data-theme="dark" tabIndex={-1} onKeyDown={onKeyDown}>
      <div className="replay-bar">
        <h1 className="clip">{story.game}</h1>
        {teams.length > 0 && (
          <>
            <label className="row">
              <span className="muted">Viewpoint</span>
              <Choose
                names={['The truth', ...teams].map((name, index) => [index - 1, name])}
                value={team === undefined ? -1 : teams.indexOf(team)}
                onChange={(index) => setTeam(teams[Number(index)])}
              />
            </label>
            <button aria-pressed={overTruth} disabled={team === undefined} onClick={() => setOverTruth(!overTruth)}>
              Over the truth <Key>B</Key>
            </button>
          </>
        )}
        <button aria-pressed={debriefing} onClick={() => setDebriefing(!debriefing)}>
          Debrief <Key>R</Key>
        </button>
        <SaveMenu playback={playback} more={saves?.(team ?? CONTROL) ?? []} />
        {children}
      </div>
      <div className="replay-middle">
        <div className="replay-scene">
          <Scene scene={playback.scene} label={`Replay of ${story.game}`}>
            <SceneButton label="Director" shortcut="D" pressed={directed} onClick={() => playback.direct()} />
          </Scene>
        </div>
        {debriefing && <Debrief playback={playback} />}
      </div>
      <ReplayTitles playback={playback} />
      <PlaybackControls playback={playback} />
    </div>
  );
}
