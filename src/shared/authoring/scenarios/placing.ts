import { findNamed, freeName } from '../../base/core/names';
import { present } from '../../base/core/result';
import { along, NORTH, printedDirection, type Heading } from '../../base/space/direction';
import { add, distance, length, subtract, ZERO, type Vec } from '../../base/space/vector';
import { capitalised } from '../../base/text/words';
import type { HouseRules } from '../../model/rules/rules';
import { colourFor, COLOURS } from '../../model/scenario/colours';
import {
  placementsOf,
  sidesOf,
  type Landmark,
  type Placement,
  type Scenario,
  type ScenarioTeam,
} from '../../model/scenario/scenario';
import { catalogueRows, findDesign, kindOf, type Design, type DesignSet } from '../../model/vessels/design';
import { clockHeading, clockPoint } from '../../movement/helm/clock-face';
import { withPossibleState } from '../../movement/vessels/build';
import { designProblems } from '../../movement/vessels/design-problems';
import { asNamed } from '../designs/naming';
import { withDesignsAdded } from '../designs/refit';
import { bareHull, stockFor, withItsLoad } from '../designs/stock-designs';
import { withEachTeam, withPlacementIn } from './scenario-edits';

export const RED = { name: 'Red', colour: colourFor('Red', []) } as const;

/** Red is kept for the opposing force. */
const TEAM_NAMES = [...COLOURS.keys()].map(capitalised).filter((name) => name !== RED.name);

const SHIP_NAMES =
  'Valiant Resolute Intrepid Sentinel Audacious Tempest Daring Illustrious Furious Pathfinder Nimble Endeavour'.split(
    ' ',
  );

const RAIDER_NAMES =
  'Marauder Reaver Corsair Jackal Vandal Harrier Brigand Wolfhound Basilisk Kestrel Outlaw Gorgon'.split(' ');

const onTheMap = (scenario: Scenario): Landmark[] => [...placementsOf(scenario), ...scenario.landmarks];

export function newScenarioTeam(scenario: Scenario): ScenarioTeam {
  const { teams } = scenario;
  const taken = [...teams, ...asNamed(sidesOf(scenario.teams))];
  const name = TEAM_NAMES.find((each) => !findNamed(taken, each)) ?? freeName('Team', taken);
  const usedColours = teams.map(({ colour }) => colour);
  return { name, side: name, colour: colourFor(name, usedColours), briefing: '', officers: [], known: [], vessels: [] };
}

/** The starts of a team's ships, which are its places. Its mines and drones are left out. */
export const placesOf = ({ designs, rules }: Scenario, { vessels }: ScenarioTeam): Placement[] =>
  vessels.filter(({ design }) => {
    const found = findDesign(designs, design);
    return found !== undefined && kindOf(found, rules) === 'ship';
  });

export const hasDrive = (design: Design, rules: HouseRules): boolean =>
  catalogueRows(design, rules).some(({ drive }) => drive);

/** A ship with a drive, or an installation on a table, takes a facing and a course, and stays level. */
export function onClockFace(designName: string, { designs, rules, table }: DesignSet): boolean {
  const design = findDesign(designs, designName);
  if (!design) return false;
  const isInstallation = kindOf(design, rules) === 'ship' && !catalogueRows(design, rules).some(({ thrust }) => thrust);
  return hasDrive(design, rules) || (isInstallation && table !== undefined);
}

export function aimedAt(placement: Placement, target: Vec, designSet: DesignSet): Placement {
  const heading = printedDirection(subtract(target, placement.position));
  return snapToClockFace({ ...placement, heading, velocity: along(heading, length(placement.velocity)) }, designSet);
}

const levelled = ({ bearing }: Heading): Heading => clockHeading(clockPoint(bearing));

export function snapToClockFace(placement: Placement, designSet: DesignSet): Placement {
  if (!onClockFace(placement.design, designSet)) return placement;
  const { position, velocity, heading } = placement;
  return {
    ...placement,
    position: [position[0], position[1], 0],
    velocity: along(levelled(printedDirection(velocity)), Math.round(length(velocity))),
    heading: levelled(heading),
  };
}

/** Vessels follow a design that is renamed, and are levelled when it gains a clock-face drive. */
export function withDesigns(scenario: Scenario, designs: readonly Design[], renamed?: { from: string; to: string }) {
  const changed = { ...scenario, designs };
  const refitted = (vessel: Placement): Placement => {
    const called = (design: string) => (design === renamed?.from ? renamed.to : design);
    const named = withPossibleState(
      { ...vessel, design: called(vessel.design), ...(vessel.spent && { spent: vessel.spent.map(called) }) },
      changed,
    );
    return onClockFace(vessel.design, scenario) ? named : snapToClockFace(named, changed);
  };
  return withEachTeam(changed, ({ vessels }) => ({ vessels: vessels.map(refitted) }));
}

function clearSpot(scenario: Scenario, near: Vec): Vec {
  const step = scenario.table ? 3 : 20;
  const taken = onTheMap(scenario).map(({ position }) => position);
  let spot = near;
  while (taken.some((position) => distance(position, spot) < step / 2)) spot = add(spot, [step, 0, 0]);
  return spot;
}

export function newPlacement(scenario: Scenario, team: ScenarioTeam, design: Design): Placement {
  const neighbour =
    team.vessels.at(-1) ?? scenario.teams.findLast(({ side, vessels }) => side === team.side && vessels[0])?.vessels[0];
  const taken = onTheMap(scenario);
  const bearing = 90 * sidesOf(scenario.teams).indexOf(team.side);
  const apart = along({ bearing, elevation: 0 }, scenario.table ? scenario.table.depth / 3 : 150);
  const kind = kindOf(design, scenario.rules);
  const shipNames = team.name === RED.name ? RAIDER_NAMES : SHIP_NAMES;
  const shipName = shipNames.find((name) => !findNamed(taken, name)) ?? 'Ship';
  const wanted = { ship: shipName, drone: 'Platform', torpedo: 'Mine' }[kind];
  const leader = kind === 'ship' ? neighbour : undefined;
  const placement = {
    name: freeName(wanted, taken),
    design: design.name,
    position: clearSpot(scenario, neighbour?.position ?? apart),
    velocity: leader?.velocity ?? ZERO,
    heading: leader?.heading ?? NORTH,
  };
  return snapToClockFace(placement, scenario);
}

export const copyOf = (scenario: Scenario, placement: Placement): Placement => ({
  ...placement,
  name: freeName(placement.name, onTheMap(scenario)),
  position: clearSpot(scenario, placement.position),
});

export const newLandmark = (scenario: Scenario): Landmark => ({
  name: freeName('Rock', onTheMap(scenario)),
  position: clearSpot(scenario, ZERO),
});

export function withNewVessel(scenario: Scenario, team: ScenarioTeam, designs: readonly Design[]) {
  const added = withDesignsAdded(scenario.designs, designs);
  const stocked = { ...scenario, designs: added.designs };
  const design = present(findDesign(added.designs, added.names[0] ?? ''), 'design to place');
  const placement = newPlacement(stocked, team, design);
  return { scenario: withPlacementIn(stocked, team.name, placement), name: placement.name };
}

/** The team gets a ship of the scenario's first design, or else of the first stock design that is legal in it. */
export function withFirstShip(scenario: Scenario, team: ScenarioTeam): Scenario {
  const { designs, rules, teams } = scenario;
  const own = designs.filter((design) => kindOf(design, rules) === 'ship').slice(0, 1);
  const stock =
    stockFor(rules)
      .map(withItsLoad)
      .find((load) => load.every((design) => designProblems(design, { ...scenario, designs: load }).length === 0)) ??
    [];
  const offered = [own, stock].find((each) => each.length > 0) ?? [bareHull('ship', rules)];
  return withNewVessel({ ...scenario, teams: [...teams, team] }, team, offered).scenario;
}
