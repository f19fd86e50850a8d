import { useState } from 'react';
import { SEAL_LIMITS } from '../../../../shared/control/room/room';
import { ask } from '../../../api/api';
import { useAttempt } from '../../../api/use-attempt';
import { gamesApi } from '../../../control/games';
import { SelectField } from '../../../ui/field';
import { CheckField } from '../../../ui/form-fields';
import { RefusalLine } from '../../../ui/refusal-line';
import { TeamTag } from '../../../ui/team-tag';
import type { GameList } from '../games/games';
import { AutoSettings, type TurnPace } from './auto-settings';
import './hosting.css';

const FIRST_CHOICE = 'duel';
const USUAL_PACE: TurnPace = { seconds: 300, dice: true };

export function HostForm({ shelf }: { shelf: GameList }) {
  const offered = shelf.scenarios
    .filter(({ id }) => id !== 'tutorial')
    .toSorted((a, b) => Number(Boolean(a.scenario.table)) - Number(Boolean(b.scenario.table)));
  const [choice, setChoice] = useState<{ stock: string; players?: string[] }>({ stock: FIRST_CHOICE });
  const [pace, setPace] = useState(USUAL_PACE);
  const [yard, setYard] = useState(false);
  const [sealed, setSealed] = useState(true);
  const [refusal, attempt] = useAttempt();
  const { stock } = choice;
  const { teams = [], description } = offered.find(({ id }) => id === stock)?.scenario ?? {};
  const players = choice.players ?? teams.flatMap(({ name, bot }) => (bot ? [] : name));
  const seat = (team: string, isPlayer: boolean) =>
    setChoice({ stock, players: [...players.filter((other) => other !== team), ...(isPlayer ? [team] : [])] });

  function submit() {
    attempt(() => ask(gamesApi.new.$post({ json: { stock, sealed, hosted: { players, yard, ...pace } } })));
  }

  return (
    <form className="stack" onSubmit={submit}>
      <SelectField
        label="Scenario"
        hint={description}
        names={offered.map(({ id, scenario }) => [id, scenario.name])}
        value={stock}
        onChange={(id) => setChoice({ stock: id })}
      />
      <fieldset className="hosting-seats">
        <legend className="field-label">Teams with players. Captains play the others.</legend>
        {teams.map((team) => (
          <CheckField key={team.name} on={players.includes(team.name)} onChange={(on) => seat(team.name, on)}>
            <TeamTag team={team} />
            {team.side !== team.name && <span className="muted">{team.side}</span>}
          </CheckField>
        ))}
      </fieldset>
      <AutoSettings pace={pace} onChange={setPace} />
      <CheckField on={yard} onChange={setYard}>
        Teams design their own ships first
      </CheckField>
      <div>
        <CheckField on={sealed} onChange={setSealed}>
          I am playing too, so seal the game
        </CheckField>
        <p className="field-hint">Nothing here shows the truth until the end. {SEAL_LIMITS}</p>
      </div>
      <RefusalLine refusal={refusal} />
      <div className="dialog-actions">
        <span className="grow muted">This opens the game to phones on the local network.</span>
        <button className="primary" disabled={players.length === 0}>
          Show the teams&apos; codes
        </button>
      </div>
    </form>
  );
}
