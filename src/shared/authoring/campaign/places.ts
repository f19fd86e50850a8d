import { findNamed, freeName, nameKey } from '../../base/core/names';
import { ok, present, refuse, type Result } from '../../base/core/result';
import { bodiesOf } from '../../base/space/bodies';
import { add, type Vec } from '../../base/space/vector';
import {
  placementsOf,
  withBudgetOf,
  type Placement,
  type Scenario,
  type ScenarioTeam,
} from '../../model/scenario/scenario';
import { nearestStart } from '../../model/scenario/starts';
import { TORPEDO, type Design } from '../../model/vessels/design';
import { systemProblems } from '../../movement/vessels/allowed-systems';
import { designProblems } from '../../movement/vessels/design-problems';
import { withDesignsAdded } from '../designs/refit';
import { placesOf } from '../scenarios/placing';
import { withEachTeam } from '../scenarios/scenario-edits';
import { withStoryFollowing } from '../scenarios/story-edits';
import type { Survivor } from './survivors';

const APART_K = 5;

/** A ship with no place of its own keeps formation with the one in `last`, clear of any body. */
function beside(last: Placement, number: number, scenario: Scenario): Placement {
  const far = APART_K * number;
  const offsets: Vec[] = [
    [far, 0, 0],
    [-far, 0, 0],
    [0, far, 0],
    [0, -far, 0],
  ];
  const { name, design, velocity, heading, arrives } = last;
  const formed = { name, design, velocity, heading, arrives, with: last.with ?? name };
  const isClear = (start: Placement) =>
    bodiesOf(scenario).every(({ position, radius }) => nearestStart(start, placementsOf(scenario), position) >= radius);
  const starts = offsets.map((offset) => ({ ...formed, position: add(last.position, offset) }));
  return starts.find(isClear) ?? { ...formed, position: last.position };
}

/** Renames several vessels at once, so that two can trade names. */
function withVesselsRenamed(scenario: Scenario, names: ReadonlyMap<string, string>): Scenario {
  const renamed = (vessel: Placement) => ({ ...vessel, name: names.get(vessel.name) ?? vessel.name });
  const changed = withEachTeam(scenario, ({ vessels }) => ({ vessels: vessels.map(renamed) }));
  const renamings = [...names].map(([from, to]) => ({ noun: 'vessel' as const, from, to }));
  return withStoryFollowing(scenario, changed, ...renamings);
}

/** Gives the scenario with the ship's designs among its own, and the names that they have there. */
function withDesignsOf(scenario: Scenario, written: Scenario, team: ScenarioTeam, ship: Survivor) {
  const brought = ship.designs.flatMap((design) => (design.name === TORPEDO.name ? [] : design));
  const { designs, names } = withDesignsAdded(scenario.designs, brought);
  const nameOf = (name: string) => names[brought.findIndex((design) => design.name === name)] ?? name;
  const design: Design = present(findNamed(designs, nameOf(ship.designs[0]?.name ?? '')), 'design');
  const problems = [
    ...designProblems(design, withBudgetOf({ ...scenario, designs }, team)),
    ...systemProblems(design, designs, written),
  ];
  if (problems.length > 0) {
    return refuse('illegal-design', `${team.name}'s ${ship.name} does not fit ${scenario.name}. ${problems.join(' ')}`);
  }
  return ok({ scenario: { ...scenario, designs }, design: design.name, spent: ship.spent.map(nameOf) });
}

/** Puts each team's survivors in its places, in order. Whatever names a place's ship then names the survivor. */
export function withSurvivors(written: Scenario, fleets: ReadonlyMap<string, readonly Survivor[]>): Result<Scenario> {
  const ships = [...fleets.values()].flat();
  const names = new Map<string, string>();
  for (const team of written.teams) {
    const places = placesOf(written, team);
    fleets.get(team.name)?.forEach(({ name }, index) => places[index] && names.set(places[index].name, name));
  }
  // One of the scenario's own vessels gives way to a survivor of its name.
  const taken = [...placementsOf(written), ...ships].map(({ name }) => ({ name }));
  for (const { name } of placementsOf(written).filter(({ name }) => !names.has(name) && findNamed(ships, name))) {
    const free = freeName(name, taken);
    names.set(name, free);
    taken.push({ name: free });
  }
  let scenario = withVesselsRenamed(written, names);
  for (const team of scenario.teams) {
    const last = placesOf(scenario, team).findLast(({ reserve }) => !reserve);
    let { vessels } = team;
    for (const ship of fleets.get(team.name) ?? []) {
      const place = vessels.find(({ name }) => nameKey(name) === nameKey(ship.name));
      const start = place ?? (last && beside(last, vessels.length - team.vessels.length + 1, scenario));
      if (!start) return refuse('not-possible', `${written.name} has no place for ${team.name}'s ${ship.name}.`);
      const fitted = withDesignsOf(scenario, written, team, ship);
      if (!fitted.ok) return fitted;
      const { design, spent } = fitted.value;
      const { name, damage } = ship;
      // In a shuffle it would trade its name away.
      const placed = { ...start, name, design, damage, spent, charge: undefined, shuffle: undefined };
      vessels = place ? vessels.with(vessels.indexOf(place), placed) : [...vessels, placed];
      scenario = withEachTeam(fitted.value.scenario, (other) => (other.name === team.name ? { vessels } : {}));
    }
  }
  return ok(scenario);
}
