import { printedRange } from '../../base/space/direction';
import type { OwnVessel, TeamView } from '../../model/team/team-view';
import { fittingsOf } from '../../model/vessels/figures';
import { inPlay } from '../../model/vessels/vessel';
import { energyToReach } from '../../movement/vessels/laser-reach';

export interface Weapon {
  readonly type: 'fire' | 'detonate';
  readonly vessel: OwnVessel;
}

/** What a team could declare with now: vessels with a laser ready, then its released torpedoes. */
export function weaponsOf(view: TeamView): Weapon[] {
  const able = view.vessels.filter(({ commanded }) => commanded);
  return [
    ...able.filter(({ lasersReady }) => lasersReady > 0).map((vessel) => ({ type: 'fire' as const, vessel })),
    ...able
      .filter((vessel) => fittingsOf(vessel, view.rules).warhead)
      .map((vessel) => ({ type: 'detonate' as const, vessel })),
  ];
}

export interface Target {
  /** The team's name for it. */
  readonly name: string;
  readonly relation: 'contact' | 'ally' | 'own';
  readonly range: number;
  /** The least energy that reaches, unless none does. */
  readonly needs?: number;
}

/** Contacts that are not allies, then allies, then the team's own vessels within reach: each of them nearest first. */
export function targetsOf(view: TeamView, shooter: OwnVessel): Target[] {
  const target = (name: string, relation: Target['relation'], range: number): Target => {
    const needs = energyToReach(range, view.rules);
    return { name, relation, range, ...(needs.ok && { needs: needs.value }) };
  };
  const nearestFirst = (targets: Target[]) => targets.sort((a, b) => a.range - b.range);
  const contacts = view.contacts.flatMap(({ name, ally, sightings }) =>
    sightings
      .filter(({ from }) => from === shooter.name)
      .map(({ range }) => target(name, ally ? 'ally' : 'contact', range)),
  );
  const own = view.vessels
    .filter((vessel) => inPlay(vessel) && vessel.name !== shooter.name)
    .map(({ name, position }) => target(name, 'own', printedRange(shooter.position, position)));
  return [
    ...nearestFirst(contacts.filter(({ relation }) => relation === 'contact')),
    ...nearestFirst(contacts.filter(({ relation }) => relation === 'ally')),
    ...nearestFirst(own.filter(({ needs }) => needs !== undefined)),
  ];
}
