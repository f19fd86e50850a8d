import { useEffect, useState } from 'react';
import type { Result } from '../../shared/base/core/result';
import type { Story } from '../../shared/team/replay/story';
import { toast } from '../ui/toast';
import type { Playback } from './playback/playback';

export type TeamStories = (team: string) => Promise<Result<Story>>;

export function useViewpoint(playback: Playback, story: Story, teamStory: TeamStories) {
  const [chosen, setTeam] = useState<string>();
  const [overTruth, setOverTruth] = useState(false);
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
