import { useState } from 'react';
import { sequelOf } from '../../../../shared/authoring/campaign/sequel';
import { ok, refusalIn, within } from '../../../../shared/base/core/result';
import { withPlayers } from '../../../../shared/control/referee/seats';
import { readScenario } from '../../../../shared/formats/scenario/read';
import type { Game } from '../../../../shared/model/game/game';
import { contenders, type ScenarioTeam } from '../../../../shared/model/scenario/scenario';
import { readUpload } from '../../../api/upload';
import { useAttempt } from '../../../api/use-attempt';
import { useHostState } from '../../../control/live';
import { Choose } from '../../../ui/choose';
import { SelectField } from '../../../ui/field';
import { CheckField } from '../../../ui/form-fields';
import { pickFiles } from '../../../ui/pick-files';
import { RefusalLine } from '../../../ui/refusal-line';
import { TeamTag } from '../../../ui/team-tag';
import { Paragraphs } from '../common/paragraphs';
import { useRoom } from '../common/room';
import type { ToolProps } from '../common/tool';
import { useGameList } from '../games/games';
import { startBattle, usualBattle, type ChosenScenario, type NextBattle } from './next-battle';
import './campaign.css';

// No team's name has a line break.
const [NEW_CREW, CAPTAIN] = ['\nnew', '\ncaptain'];

interface SeatProps {
  game: Game;
  team: ScenarioTeam;
  battle: NextBattle;
  onChange: (battle: NextBattle) => void;
}

function Seat({ game, team: { name, colour, side }, battle, onChange }: SeatProps) {
  const { players, matches } = battle;
  const crew = matches.find(({ team }) => team === name)?.from ?? NEW_CREW;
  function seat(from: string) {
    // A team that a captain takes for one evening keeps its points.
    const others = from === CAPTAIN ? matches : matches.filter((match) => match.team !== name && match.from !== from);
    onChange({
      ...battle,
      players: [...players.filter((team) => team !== name), ...(from === CAPTAIN ? [] : [name])],
      matches: from === CAPTAIN || from === NEW_CREW ? others : [...others, { team: name, from }],
    });
  }
  return (
    <label className="campaign-seat">
      <TeamTag team={{ name, colour }} />
      <span className="muted clip">{side !== name && side}</span>
      <Choose
        names={[
          ...contenders(game.teams).map((team) => [team.name, `${team.name}'s crew and ships`] as const),
          [NEW_CREW, 'A new crew'],
          [CAPTAIN, 'A captain'],
        ]}
        value={players.includes(name) ? crew : CAPTAIN}
        onChange={seat}
      />
    </label>
  );
}

export default function NextBattleDialog({ game, close }: ToolProps) {
  const [shelf] = useGameList();
  const room = useRoom();
  const { path = '' } = useHostState() ?? {};
  const [changed, setBattle] = useState<NextBattle>();
  const [refusal, attempt] = useAttempt();
  if (!game.ending) return <p>End this game first. Its survivors can then go on to any scenario.</p>;
  const stock = (shelf?.scenarios ?? []).map(({ id, scenario }) => ({ stock: id, scenario }));
  const offered = stock.find((each) => each.stock === game.campaign?.next);
  const battle = changed ?? (offered && usualBattle(game, room, offered));
  const choose = (chosen?: ChosenScenario) => chosen && setBattle(usualBattle(game, room, chosen));

  async function chooseFile() {
    const [file] = await pickFiles('.yaml,.yml,.json');
    if (!file) return;
    attempt(async () => {
      const read = await readUpload(file, 'text');
      if (!read.ok) return read;
      const scenario = within(file.name, readScenario(read.value.text));
      return scenario.ok ? ok({ text: read.value.text, scenario: scenario.value }) : scenario;
    }, choose);
  }

  const seated = battle && withPlayers(battle.chosen.scenario, battle.players);
  const sequel = seated?.ok ? sequelOf(game, seated.value, battle?.matches) : seated;
  const isFile = battle !== undefined && 'text' in battle.chosen;
  return (
    <form className="stack" onSubmit={() => battle && attempt(() => startBattle(path, room, battle), close)}>
      <SelectField
        label="Scenario"
        hint={battle?.chosen.scenario.description}
        none={isFile ? battle.chosen.scenario.name : battle ? undefined : 'Choose one'}
        names={stock.map((each) => [each.stock, each.scenario.name])}
        value={battle && 'stock' in battle.chosen ? battle.chosen.stock : ''}
        onChange={(id) => choose(stock.find((each) => each.stock === id))}
      />
      <p>
        <button type="button" onClick={() => void chooseFile()}>
          From a scenario file…
        </button>
      </p>
      {battle && (
        <>
          <fieldset className="stack">
            <legend className="field-label">Who plays each team</legend>
            {contenders(battle.chosen.scenario.teams).map((team) => (
              <Seat key={team.name} game={game} team={team} battle={battle} onChange={setBattle} />
            ))}
          </fieldset>
          <CheckField on={battle.runsItself} onChange={(runsItself) => setBattle({ ...battle, runsItself })}>
            Run it with no referee
          </CheckField>
          {battle.runsItself && (
            <CheckField on={battle.sealed} onChange={(sealed) => setBattle({ ...battle, sealed })}>
              I am playing too, so seal the game
            </CheckField>
          )}
        </>
      )}
      {sequel?.ok && <Paragraphs className="warn" lines={sequel.value.remarks} />}
      <RefusalLine refusal={(sequel && refusalIn(sequel)) ?? refusal} />
      <div className="dialog-actions">
        <span className="grow muted">Teams keep their codes and links. This game stays as it is.</span>
        <button className="primary" disabled={!sequel?.ok || battle?.players.length === 0}>
          Start the next battle
        </button>
      </div>
    </form>
  );
}
