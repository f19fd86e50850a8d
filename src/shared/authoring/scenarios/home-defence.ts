import { present } from '../../base/core/result';
import { along, printedDirection, type Direction } from '../../base/space/direction';
import { scale } from '../../base/space/vector';
import { counted } from '../../base/text/words';
import { colourFor } from '../../model/scenario/colours';
import type { Placement, Scenario, ScenarioTeam } from '../../model/scenario/scenario';

/** The keys are numbers of defending teams. The figures were tuned with `simulate` to give each side even odds. */
export const RAIDS: ReadonlyMap<number, { raiders: number; mustArrive: number; speed: number }> = new Map([
  [2, { raiders: 2, mustArrive: 2, speed: 15 }],
  [3, { raiders: 3, mustArrive: 3, speed: 15 }],
  [4, { raiders: 3, mustArrive: 2, speed: 15 }],
  [5, { raiders: 4, mustArrive: 2, speed: 15 }],
  [6, { raiders: 4, mustArrive: 2, speed: 16 }],
  [7, { raiders: 5, mustArrive: 3, speed: 16 }],
  [8, { raiders: 6, mustArrive: 3, speed: 15 }],
  [9, { raiders: 6, mustArrive: 3, speed: 16 }],
  [10, { raiders: 7, mustArrive: 3, speed: 15 }],
  [11, { raiders: 8, mustArrive: 3, speed: 15 }],
  [12, { raiders: 8, mustArrive: 3, speed: 15 }],
]);

const MORE_DEFENDERS = [
  ['Teal', 'Dauntless'],
  ['Pink', 'Endeavour'],
  ['Lime', 'Glorious'],
  ['Brown', 'Formidable'],
  ['Cyan', 'Warspite'],
  ['Silver', 'Bellona'],
] as const;

const MORE_RAIDERS = ['Buccaneer', 'Hyena', 'Vandal', 'Privateer'];

/** `RAIDS` is tuned for these directions. Raiders that fly closer together cover each other, and win more often. */
export const APPROACHES: readonly Direction[] = [
  { bearing: 20, elevation: 15 },
  { bearing: 35, elevation: 5 },
  { bearing: 5, elevation: 25 },
  { bearing: 10, elevation: -5 },
  { bearing: 50, elevation: 15 },
  { bearing: 350, elevation: 5 },
  { bearing: 30, elevation: 30 },
  { bearing: 30, elevation: -15 },
];

const STATION_RANGE = 50;
const RAID_RANGE = 350;

/** The stock scenario's teams, with as many more like its first as are wanted. */
export function defendingTeams(stock: readonly ScenarioTeam[], count: number): ScenarioTeam[] {
  const model = present(stock[0], 'defender');
  const ship = present(model.vessels[0], 'ship');
  const teams = [...stock];
  for (const [name, shipName] of MORE_DEFENDERS) {
    const colour = colourFor(name, [...teams.map((team) => team.colour), colourFor('Red', [])]);
    teams.push({ ...model, name, colour, vessels: [{ ...ship, name: shipName }] });
  }
  return teams.slice(0, count);
}

function defenders(stock: readonly ScenarioTeam[], count: number, briefing: string): ScenarioTeam[] {
  return defendingTeams(stock, count).map((team, place) => {
    const station = { bearing: Math.round((360 * place) / count), elevation: (((place + 1) % 3) - 1) * 20 };
    const vessels = team.vessels.map((vessel) => ({ ...vessel, position: along(station, STATION_RANGE) }));
    return { ...team, briefing, vessels };
  });
}

function flotilla(stock: readonly Placement[], count: number, speed: number): Placement[] {
  const model = present(stock[0], 'raider');
  const names = [...stock.map(({ name }) => name), ...MORE_RAIDERS];
  return APPROACHES.slice(0, count).map((approach, place) => {
    const position = along(approach, RAID_RANGE);
    const heading = printedDirection(scale(position, -1));
    return { ...model, name: present(names[place], 'name'), position, heading, velocity: along(heading, speed) };
  });
}

export function homeDefenceFor(stock: Scenario, teams: number, raid = present(RAIDS.get(teams), 'raid')): Scenario {
  const home = stock.teams.slice(0, -1);
  if (teams === home.length) return stock;
  const { raiders, mustArrive, speed } = raid;
  const red = present(stock.teams.at(-1), 'raiders');
  const arrivals = `${mustArrive} of ${counted(raiders, 'raider')}`;
  const warning =
    'A flotilla is falling toward the home world from sunward. An observatory fixed one ship of it. ' +
    `If ${counted(mustArrive, 'raider')} come within 50k of the planet, it is lost. Pass on what you see.`;
  const orders = `Bring ${arrivals} within 50k of the home world before turn 25. ${teams} cruisers guard it.`;
  return {
    ...stock,
    name: `${stock.name} for ${teams}`,
    description: `${teams} teams, a cruiser each, must stop ${arrivals} from reaching the home world.`,
    teams: [
      ...defenders(home, teams, warning),
      { ...red, briefing: orders, vessels: flotilla(red.vessels, raiders, speed) },
    ],
    objectives: stock.objectives.map((objective) =>
      'reach' in objective ? { ...objective, ships: mustArrive } : objective,
    ),
  };
}
