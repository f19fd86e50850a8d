import { printedRange } from '../../base/space/direction';
import type { OwnVessel, TeamView } from '../../model/team/team-view';
import { fittingsOf } from '../../model/vessels/figures';
import { inPlay } from '../../model/vessels/vessel';
import type { FriendsInBlast } from './sheet';

/** The team's own vessels and its allies' within a warhead's reach: ships and drones first, and then torpedoes. */
export function friendsInBlast(view: TeamView, torpedo: OwnVessel): FriendsInBlast[] {
  if (!torpedo.commanded || !fittingsOf(torpedo, view.rules).warhead) return [];
  const own = view.vessels
    .filter((vessel) => inPlay(vessel) && vessel.name !== torpedo.name)
    .map(({ name, kind, position }) => ({ name, kind, range: printedRange(torpedo.position, position) }));
  const allied = view.contacts
    .filter(({ ally }) => ally)
    .map(({ name, kind, sightings }) => {
      return { name, kind, range: sightings.find(({ from }) => from === torpedo.name)?.range ?? Infinity };
    });
  const struck = [...own, ...allied]
    .filter(({ range }) => range <= view.rules.blast.lightRange)
    .sort((a, b) => Number(a.kind === 'torpedo') - Number(b.kind === 'torpedo') || a.range - b.range);
  const groups = new Map<string, FriendsInBlast>();
  for (const { name, kind, range } of struck) {
    const key = `${kind} ${range}`;
    groups.set(key, { names: [...(groups.get(key)?.names ?? []), name], range });
  }
  return [...groups.values()];
}
