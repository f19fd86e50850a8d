import { present } from '../../base/core/result';
import type { TurnRecord } from '../../model/game/events';
import type { Game } from '../../model/game/game';
import { CONTROL, type Audience } from '../../model/team/audience';
import type { TeamView } from '../../model/team/team-view';
import type { Story } from '../../team/replay/story';
import { teamStory } from '../../team/replay/team-story';
import { viewFor } from '../../view/view-for';
import { trueStory } from './true-story';

/** Control may add a team in mid-game, and it then has no view of the earlier turns. */
export const viewsFor = (record: readonly TurnRecord[], team: string): TeamView[] =>
  record
    .filter(({ opened }) => opened.teams.some(({ name }) => name === team))
    .map(({ opened }) => viewFor(opened, team));

/** `now` is the game with the open turn's declarations in it. */
export function storyOf(
  record: readonly TurnRecord[],
  audience: Audience,
  now: Game = present(record.at(-1), 'turn to replay').opened,
): Story {
  if (audience === CONTROL) return trueStory(record, now);
  return teamStory(viewsFor(record, audience), viewFor(now, audience));
}
