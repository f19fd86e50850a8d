import { refusalText } from '../../../../shared/base/core/result';
import type { Game } from '../../../../shared/model/game/game';
import { CAPTAINS, type Captain } from '../../../../shared/model/scenario/scenario';
import { control } from '../../../control/live';
import { TeamTag } from '../../../ui/team-tag';
import { toast } from '../../../ui/toast';

const MANNERS: Record<Captain, string> = {
  raider: 'makes for the objective',
  hunter: 'searches and attacks',
  picket: 'guards its place',
  lurker: 'drifts cold and ambushes',
};

async function appoint(team: string, chosen: string): Promise<void> {
  const sent = await control.send({ type: 'captain', team, bot: CAPTAINS.find((captain) => captain === chosen) });
  if (!sent.ok) toast(refusalText(sent.refusal), 'danger');
}

export function Appointments({ teams }: Pick<Game, 'teams'>) {
  return (
    <section className="captains-teams" aria-label="Who plays each team">
      {teams.map((team) => (
        <label key={team.name}>
          <TeamTag team={team} />
          <select value={team.bot ?? ''} onChange={({ target }) => void appoint(team.name, target.value)}>
            <option value="">Its players</option>
            {CAPTAINS.map((captain) => (
              <option key={captain} value={captain}>
                {captain}: {MANNERS[captain]}
              </option>
            ))}
          </select>
        </label>
      ))}
    </section>
  );
}
