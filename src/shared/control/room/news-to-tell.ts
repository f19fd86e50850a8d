import { findNamed } from '../../base/core/names';
import type { Applied } from '../../model/game/command';
import type { Game } from '../../model/game/game';
import { newsSummary } from '../../team/sheet/news-summary';
import { destroyedContacts, viewFor } from '../../view/view-for';

export interface Telling {
  readonly team: string;
  readonly text: string;
}

/** What Control reads to each team that has something to hear before its next sheet. Those that were hurt come first. */
export function newsToTell(game: Game, told: Applied['told']): Telling[] {
  const wasHurt = ({ team }: Telling) => told.some((each) => each.team === team && each.news.type === 'damage');
  return game.teams
    .flatMap(({ name: team }) => {
      const news = told.filter((each) => each.team === team).map((each) => each.news);
      const text = news.length > 0 && newsSummary(viewFor(game, team), destroyedContacts(game, team), news);
      return text ? { team, text } : [];
    })
    .sort((a, b) => Number(wasHurt(b)) - Number(wasHurt(a)));
}

/** The same for a hall, where a team that a captain plays has nobody to read to. */
export const newsForPlayers = (game: Game, told: Applied['told']): Telling[] =>
  newsToTell(
    game,
    told.filter(({ team }) => !findNamed(game.teams, team)?.bot),
  );
