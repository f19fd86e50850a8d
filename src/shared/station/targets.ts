import { printedRange } from '../space/direction';
import { energyToReach } from '../turn/weapons';
import { inPlay } from '../vessels/vessel';
import type { OwnVessel, TeamView } from '../view/team-view';

export interface Target {
  readonly name: string;
  readonly range: number;
  /** The least energy with which a laser reaches it, if any does. */
  readonly needed?: number;
  /** An ally, or one of the team's own. */
  readonly friend: boolean;
}

/** All that the team knows to be around one of its vessels: foes first, and the nearest of those first. */
export function targetsOf(view: TeamView, vessel: OwnVessel): Target[] {
  const contacts = view.contacts.flatMap(({ name, ally, sightings }) =>
    sightings.filter(({ from }) => from === vessel.name).map(({ range }) => ({ name, range, friend: ally })),
  );
  const own = view.vessels
    .filter((other) => other.name !== vessel.name && inPlay(other))
    .map(({ name, position }) => ({ name, range: printedRange(vessel.position, position), friend: true }));
  return [...contacts, ...own]
    .map((target) => {
      const needed = energyToReach(target.range, view.rules);
      return needed.ok ? { ...target, needed: needed.value } : target;
    })
    .sort((a, b) => Number(a.friend) - Number(b.friend) || a.range - b.range);
}

export const inBlast = (view: TeamView, torpedo: OwnVessel): Target[] =>
  targetsOf(view, torpedo).filter(({ range }) => range <= view.rules.blast.lightRange);
