import { designAndLoad } from '../../../shared/authoring/designs/refit';
import { stockFor, withItsLoad } from '../../../shared/authoring/designs/stock-designs';
import { ok, refusalIn } from '../../../shared/base/core/result';
import { STRENGTHS } from '../../../shared/model/names/choices';
import type { Strength } from '../../../shared/model/rules/rules';
import { contenders, type Scenario } from '../../../shared/model/scenario/scenario';
import { kindOf, type Design } from '../../../shared/model/vessels/design';
import { flying } from '../../../shared/practice/own-ship';
import { uniqueKey } from '../../api/api';
import { SelectField } from '../../ui/field';
import { RefusalLine } from '../../ui/refusal-line';
import { toast } from '../../ui/toast';
import { freshGame, isOver, openBattle, turnOf, usePractice } from './kept';
import { STOCK, stockCalled } from './stock';

const STRENGTH_WORDS: Readonly<Record<Strength, string>> = {
  cadet: 'Cadets: one shot a turn',
  regular: 'Regulars: sound, if plain',
  veteran: 'Veterans: they dodge and ambush',
};

/** Each choice of ship, with the designs that it needs. */
function shipsFor({ rules, table }: Scenario, own: readonly Design[]): Map<string, Design[]> {
  const stock = stockFor(rules).filter(({ shelf }) => shelf === (table ? 'Clock-face ships' : 'Ships'));
  return new Map([
    ...own
      .filter((design) => kindOf(design, rules) === 'ship')
      .map((design) => [`Your ${design.name}`, designAndLoad(design, own)] as const),
    ...stock.map((design) => [design.name, withItsLoad(design)] as const),
  ]);
}

/** A neutral has no battle to win, so it is never the player's. */
export const chosenTeam = ({ teams }: Scenario, chosen?: string) =>
  contenders(teams).find(({ name }) => name === chosen) ?? contenders(teams)[0];

export function BattleForm() {
  const { choices, designs, battle, givenUp } = usePractice();
  const set = (change: typeof choices) => usePractice.setState({ choices: { ...choices, ...change } });
  const stock = stockCalled(choices.scenario);
  const team = chosenTeam(stock, choices.team)?.name ?? '';
  const strength = STRENGTHS.find((each) => each === choices.strength) ?? 'cadet';
  const ships = shipsFor(stock, designs);
  const load = ships.get(choices.ship ?? '');
  const scenario = load ? flying(stock, team, load) : ok(stock);
  const isOn = battle !== undefined && !isOver(battle);
  function start(): void {
    if (!scenario.ok) return;
    openBattle(freshGame({ scenario: scenario.value, seed: uniqueKey(), team, strength }));
    if (isOn) toast('The battle that you gave up is kept, under Back to practice.');
  }

  return (
    <section className="stack">
      <h2>A battle</h2>
      {battle && (
        <button className={isOn ? 'primary' : ''} onClick={() => usePractice.setState({ open: { page: 'battle' } })}>
          {isOn ? 'Go on with' : 'Look back at'} {battle.save.scenario.name}
        </button>
      )}
      {givenUp && (
        <button onClick={() => openBattle(givenUp)}>
          Go back to {givenUp.save.scenario.name}, given up on turn {turnOf(givenUp)}
        </button>
      )}
      <SelectField
        label="Scenario"
        names={STOCK.map(({ name }) => name)}
        value={stock.name}
        onChange={(name) => set({ scenario: name })}
      />
      <p className="muted">{stock.description}</p>
      <div className="practice-pair">
        <SelectField
          label="Your team"
          names={contenders(stock.teams).map(({ name, side }) => [name, side === name ? name : `${name} (${side})`])}
          value={team}
          onChange={(name) => set({ team: name })}
        />
        <SelectField
          label="Your ship"
          none="The scenario's"
          names={[...ships.keys()]}
          value={load ? choices.ship : ''}
          onChange={(ship) => set({ ship })}
        />
      </div>
      <SelectField
        label="Enemy captains"
        names={STRENGTHS.map((each) => [each, STRENGTH_WORDS[each]])}
        value={strength}
        onChange={(chosen) => set({ strength: chosen })}
      />
      <RefusalLine refusal={refusalIn(scenario)} />
      <div className="row">
        <button className="grow" onClick={() => usePractice.setState({ open: { page: 'yard' } })}>
          Design a ship
        </button>
        <button className={isOn ? 'grow' : 'primary grow'} disabled={!scenario.ok} onClick={start}>
          {isOn ? 'Give it up and start anew' : 'Start the battle'}
        </button>
      </div>
    </section>
  );
}
