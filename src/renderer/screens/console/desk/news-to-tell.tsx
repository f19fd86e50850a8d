import type { Applied } from '../../../../shared/model/game/command';
import type { Game } from '../../../../shared/model/game/game';
import { TeamTag } from '../../../ui/team-tag';
import { printPages } from '../print/print';

export function NewsToTell({ game, told }: { game: Game; told: Applied['told'] }) {
  // Teams that only saw a flash come last.
  const involved = new Set(told.filter(({ news }) => news.type !== 'detonation').map(({ team }) => team));
  const teams = game.teams.toSorted((a, b) => Number(involved.has(b.name)) - Number(involved.has(a.name)));
  return teams.map((team) => {
    const sentences = told.filter((each) => each.team === team.name).map(({ news }) => news.text);
    if (sentences.length === 0) return null;
    // A slip holds a team's latest news, so it must reach back over anything told since.
    const first = team.news.findLastIndex(({ text }) => text === sentences[0]);
    const count = Math.max(sentences.length, first < 0 ? 0 : team.news.length - first);
    return (
      <div key={team.name} className="desk-told" role="group" aria-label={`Tell ${team.name}`}>
        <p>
          <TeamTag team={team} /> {sentences.join(' ')}
        </p>
        <button
          aria-label={`Print a slip for ${team.name}`}
          onClick={() => void printPages({ kind: 'slip', teams: [team.name], count })}
        >
          Slip
        </button>
      </div>
    );
  });
}
