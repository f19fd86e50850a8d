import { distinct } from '../../base/core/lists';
import { freeName } from '../../base/core/names';
import type { Part } from '../../model/rules/catalogue';
import {
  placementsOf,
  sidesOf,
  type Landmark,
  type Placement,
  type Scenario,
  type ScenarioTeam,
} from '../../model/scenario/scenario';
import { findDesign, type Design } from '../../model/vessels/design';
import { asNamed } from '../designs/naming';
import { withStoryFollowing, type Renaming } from './story-edits';

// Every edit carries a new name to whatever refers to it, so that a scenario stays valid while it is edited.

const withNamed = <T extends { name: string }>(items: readonly T[], name: string, change: Partial<T>): T[] =>
  items.map((each) => (each.name === name ? { ...each, ...change } : each));

const withoutNamed = <T extends { name: string }>(items: readonly T[], name: string): T[] =>
  items.filter((each) => each.name !== name);

/** The scenario's own designs, and the built-in torpedo if anything carries one or one is placed as a mine. */
export function designsInUse(scenario: Scenario): Design[] {
  const { designs } = scenario;
  const named = [...designs.flatMap(({ carries }) => carries), ...placementsOf(scenario).map(({ design }) => design)];
  return distinct([...designs, ...named.flatMap((name) => findDesign(designs, name) ?? [])]);
}

export const withEachTeam = (scenario: Scenario, change: (team: ScenarioTeam) => Partial<ScenarioTeam>): Scenario => ({
  ...scenario,
  teams: scenario.teams.map((team) => ({ ...team, ...change(team) })),
});

/** Renaming a team that is a side by itself also renames that side, in the objectives too. */
export function withTeam(scenario: Scenario, index: number, change: Partial<ScenarioTeam>): Scenario {
  const team = scenario.teams[index];
  if (!team) return scenario;
  const isAlone = scenario.teams.every((other) => other === team || other.side !== team.side);
  const { name = team.name } = change;
  // While "Home Guard" is typed the name passes through "Home". If that side exists, this one is "Home 2" meanwhile.
  const otherSides = asNamed(sidesOf(scenario.teams.toSpliced(index, 1)));
  const followsName = isAlone && team.side === freeName(team.name, otherSides);
  const side = change.side ?? (followsName ? freeName(name, otherSides) : team.side);
  const teams = scenario.teams.with(index, { ...team, ...change, side });
  const isNewName = isAlone && !sidesOf(scenario.teams).includes(side);
  const ofSide: Renaming[] = isNewName ? [{ noun: 'side', from: team.side, to: side }] : [];
  return withStoryFollowing(scenario, { ...scenario, teams }, { noun: 'team', from: team.name, to: name }, ...ofSide);
}

export function withSideRenamed(scenario: Scenario, from: string, to: string): Scenario {
  const renamed = withEachTeam(scenario, ({ side }) => ({ side: side === from ? to : side }));
  return withStoryFollowing(scenario, renamed, { noun: 'side', from, to });
}

export const withoutTeam = (scenario: Scenario, index: number): Scenario =>
  withStoryFollowing(scenario, { ...scenario, teams: scenario.teams.toSpliced(index, 1) });

export function withPlacement(scenario: Scenario, name: string, change: Partial<Placement>): Scenario {
  const changed = withEachTeam(scenario, ({ vessels }) => ({ vessels: withNamed(vessels, name, change) }));
  return withStoryFollowing(scenario, changed, { noun: 'vessel', from: name, to: change.name ?? name });
}

/** A vessel of the same name leaves whichever team had it. */
export function withPlacementIn(scenario: Scenario, team: string, placement: Placement): Scenario {
  const changed = withEachTeam(scenario, ({ name, vessels }) => ({
    vessels: [...withoutNamed(vessels, placement.name), ...(name === team ? [placement] : [])],
  }));
  return withStoryFollowing(scenario, changed);
}

export function withoutPlacement(scenario: Scenario, name: string): Scenario {
  const changed = withEachTeam(scenario, ({ vessels }) => ({ vessels: withoutNamed(vessels, name) }));
  return withStoryFollowing(scenario, changed);
}

export function withLandmark(scenario: Scenario, name: string, change: Partial<Landmark>): Scenario {
  const changed = { ...scenario, landmarks: withNamed(scenario.landmarks, name, change) };
  return withStoryFollowing(scenario, changed, { noun: 'landmark', from: name, to: change.name ?? name });
}

export const withoutLandmark = (scenario: Scenario, name: string): Scenario =>
  withStoryFollowing(scenario, { ...scenario, landmarks: withoutNamed(scenario.landmarks, name) });

/** Renaming a part renames it in every design, and a drive keeps its rating. */
export function withCatalogueRow(scenario: Scenario, index: number, row: Part): Scenario {
  const { rules } = scenario;
  const old = rules.parts[index];
  if (!old) return scenario;
  const rename = (part: string): string => {
    const rating = old.drive ? (/ \d+$/.exec(part)?.[0] ?? '') : '';
    return part === old.name + rating ? row.name + rating : part;
  };
  const harmed = (vessel: Placement): Placement =>
    vessel.damage
      ? { ...vessel, damage: vessel.damage.map((entry) => ({ ...entry, part: rename(entry.part) })) }
      : vessel;
  return {
    ...withEachTeam(scenario, ({ vessels }) => ({ vessels: vessels.map(harmed) })),
    rules: { ...rules, parts: rules.parts.with(index, row) },
    designs: scenario.designs.map((design) => ({
      ...design,
      parts: design.parts.map((fitted) => ({ ...fitted, part: rename(fitted.part) })),
    })),
  };
}
