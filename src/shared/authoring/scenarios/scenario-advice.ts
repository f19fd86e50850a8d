import { bodiesOf, impactAhead } from '../../base/space/bodies';
import { printedRange } from '../../base/space/direction';
import { counted } from '../../base/text/words';
import { contenders, placementsOf, sidesOf, type Placement, type Scenario } from '../../model/scenario/scenario';
import { isFor, ownerOf } from '../../model/scenario/story';
import { isOnTable } from '../../model/vessels/design';
import { someOf } from '../../team/replay/wording';
import type { Advice } from '../designs/advice';
import { placesOf } from './placing';

type Check = (scenario: Scenario) => string[];

const shipsOf = (scenario: Scenario, side: string): Placement[] =>
  scenario.teams.flatMap((team) => (team.side === side ? placesOf(scenario, team) : []));

const startsInReach: Check = (scenario) => {
  const reach = scenario.rules.blast.destroyRange;
  const teams = contenders(scenario.teams);
  const fleets = sidesOf(teams).map((side) =>
    shipsOf({ ...scenario, teams }, side).filter(({ arrives = 1, reserve }) => arrives <= 1 && !reserve),
  );
  for (const [index, fleet] of fleets.entries()) {
    const foes = fleets.slice(index + 1).flat();
    for (const ship of fleet) {
      const foe = foes.find(({ position }) => printedRange(ship.position, position) <= reach);
      if (foe) {
        return [`${ship.name} and ${foe.name} are enemies, and start within one warhead's ${reach}k of each other.`];
      }
    }
  }
  return [];
};

const offTheTable: Check = (scenario) => {
  const { table } = scenario;
  if (!table) return [];
  const outside = sidesOf(scenario.teams)
    .flatMap((side) => shipsOf(scenario, side))
    .filter(({ position }) => !isOnTable(table, position))
    .map(({ name }) => name);
  return outside.length > 0 ? [`Off the table, and lost unless on it after the first move: ${someOf(outside)}.`] : [];
};

/** A crew needs a few turns to read its sheet and swing the ship round. */
const TURNS_TO_SWERVE = 3;

const startsFalling: Check = (scenario) =>
  placementsOf(scenario).flatMap(({ name, position, velocity }) => {
    const impact = impactAhead(bodiesOf(scenario), position, velocity);
    return impact && impact.moves < TURNS_TO_SWERVE
      ? `${name} starts on a course that hits ${impact.body.name} within ${counted(impact.moves + 1, 'move')}.`
      : [];
  });

const hopelessObjectives: Check = (scenario) =>
  scenario.objectives.flatMap((objective) => {
    if ('destroy' in objective && !objective.of && shipsOf(scenario, objective.destroy).length === 0) {
      return [`${objective.destroy} has no ship for ${objective.side} to destroy.`];
    }
    if (!('reach' in objective) || objective.vessel) return [];
    const teams = scenario.teams.filter((team) => isFor(objective, team));
    const ships = shipsOf({ ...scenario, teams }, objective.side).length;
    return ships < objective.ships
      ? [
          `${ownerOf(objective)} must bring ${counted(objective.ships, 'ship')} to ${objective.reach}, and has ${ships}.`,
        ]
      : [];
  });

function idleReserves(scenario: Scenario): string[] {
  const called = scenario.events?.flatMap((event) =>
    event.do.flatMap((action) => ('arrive' in action ? action.arrive : [])),
  );
  const idle = placementsOf(scenario).flatMap(({ name, reserve }) => (reserve && !called?.includes(name) ? name : []));
  return idle.length > 0 ? [`In reserve, with no event to bring it in: ${someOf(idle)}.`] : [];
}

function lateEvents({ events = [], endsAfter = Infinity }: Scenario): string[] {
  const late = events.flatMap(({ name, when }) => (when && 'turn' in when && when.turn > endsAfter ? name : []));
  return late.length > 0 ? [`Due only after the last turn: ${someOf(late)}.`] : [];
}

function silentNeutrals({ teams }: Scenario): string[] {
  // A neutral with a fighting captain is everyone's enemy by design.
  const peaceful = teams.filter(({ neutral, bot = 'merchant' }) => neutral && bot === 'merchant');
  const vessels = placementsOf({ teams: peaceful });
  const silent = vessels.flatMap(({ name, transponder }) => (transponder ? [] : name));
  return silent.length > 0
    ? [`Neutral, but with no transponder, so guards and captains will attack: ${someOf(silent)}.`]
    : [];
}

/** A transponder tells a vessel's name and not its team, so a captain attacks one only if an objective names it. */
const unnamedPrey: Check = ({ teams, objectives }) =>
  objectives.flatMap((objective) => {
    if (!('destroy' in objective) || objective.of === 'vessel' || (objective.points ?? 1) < 0) return [];
    const prey = teams.filter(({ name, side }) => (objective.of ? name : side) === objective.destroy);
    const isSpared =
      prey.length > 0 && prey.every(({ neutral, vessels }) => neutral && vessels.some((it) => it.transponder));
    return isSpared && teams.some((team) => team.bot && isFor(objective, team))
      ? `A captain cannot tell which transponders belong to ${objective.destroy}. Name each vessel to be destroyed.`
      : [];
  });

const CHECKS: Readonly<Record<string, Check>> = {
  'one-side': (scenario) =>
    sidesOf(contenders(scenario.teams)).length === 1 ? ['Every team is on one side, so there is nobody to fight.'] : [],
  'hopeless-objective': hopelessObjectives,
  'idle-reserve': idleReserves,
  'silent-neutral': silentNeutrals,
  'unnamed-prey': unnamedPrey,
  'empty-event': ({ events = [] }) =>
    events.flatMap(({ name, do: actions }) => (actions.length > 0 ? [] : `The event ${name} does nothing.`)),
  'late-event': lateEvents,
  'off-the-table': offTheTable,
  'collision-course': startsFalling,
  'starts-in-reach': startsInReach,
  'fixed-seed': ({ seed }) =>
    seed === undefined ? [] : ['With a fixed seed, anyone who has this file can work out the dice.'],
};

export const adviceOnScenario = (scenario: Scenario): Advice[] =>
  Object.entries(CHECKS).flatMap(([cause, check]) => check(scenario).map((message) => ({ cause, message })));
