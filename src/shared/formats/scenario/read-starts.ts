import { didYouMean, findNamed, nameKey } from '../../base/core/names';
import { ok, refuse, type Result } from '../../base/core/result';
import type { Body } from '../../base/space/bodies';
import { settle, tenthsDown } from '../../base/space/rounding';
import { distance } from '../../base/space/vector';
import { quoted } from '../../base/text/tidy';
import { placementsOf, type Placement, type ScenarioTeam } from '../../model/scenario/scenario';
import { nearestStart } from '../../model/scenario/starts';
import type { DesignSet } from '../../model/vessels/design';
import { helmOf } from '../../movement/helm/helms';
import { buildVessels } from '../../movement/vessels/build';
import { eachVessel, type Roster } from './read-teams';

const CARRIED_NAME = /^(.+) [td]\d+$/i;

/** What would keep some seed from starting this vessel as the file says. */
function drawProblem(vessel: Placement, all: readonly Placement[], designSet: DesignSet): string | undefined {
  const { name, swing, shuffle } = vessel;
  const onClockFace = (placement: Placement) =>
    helmOf(buildVessels(placement, '', designSet)[0], designSet.rules).onClockFace;
  const leader = vessel.with === undefined ? undefined : findNamed(all, vessel.with);
  if (leader?.name === name) return `${name} cannot start with itself.`;
  if (leader?.with) return `${leader.name} starts with ${leader.with}, so give ${name} "with: ${leader.with}" too.`;
  if (leader && swing) return `${name} swings with ${leader.name}, so it has no swing of its own.`;
  if ((swing || leader?.swing) && onClockFace(vessel)) return `${name} is on the clock face, so it cannot swing.`;
  if (leader && onClockFace(vessel) && !onClockFace(leader)) {
    return `${name} is on the clock face, so it cannot start with ${leader.name}, which is not.`;
  }
  const carrier = CARRIED_NAME.exec(name)?.[1];
  if (carrier && findNamed(all, carrier)?.shuffle) {
    return `${carrier} is shuffled, so the name ${name} is kept for what it may carry.`;
  }
  if (shuffle === undefined) return undefined;
  const others = all.filter((other) => other.shuffle === shuffle && other.name !== name);
  if (!others[0]) return `No other vessel has "shuffle: ${shuffle}", so ${name} has none to trade with.`;
  return onClockFace(vessel) === onClockFace(others[0])
    ? undefined
    : `${name} and ${others[0].name} cannot trade starts, since only one is on the clock face.`;
}

/** Checks the keys that draw a start, and spells each `with` and `shuffle` as it is first spelt. */
export function readStarts(roster: Roster): Result<ScenarioTeam[]> {
  const packs = new Map<string, string>();
  const spelt = (pack: string) => packs.get(nameKey(pack)) ?? (packs.set(nameKey(pack), pack) && pack);
  const packed = (vessel: Placement) => (vessel.shuffle ? { ...vessel, shuffle: spelt(vessel.shuffle) } : vessel);
  const teams = roster.teams.map((team) => ({ ...team, vessels: team.vessels.map(packed) }));
  const all = placementsOf({ teams });
  return eachVessel({ ...roster, teams }, (vessel, { place }) => {
    const leader = vessel.with === undefined ? undefined : findNamed(all, vessel.with);
    if (vessel.with !== undefined && !leader) {
      const names = all.map(({ name }) => name);
      const message = `There is no vessel ${quoted(vessel.with)} for ${vessel.name} to start with.`;
      return refuse('not-found', message + didYouMean(vessel.with, names), place);
    }
    const problem = roster.stage === 'ready' && drawProblem(vessel, all, roster);
    return problem ? refuse('bad-value', problem, place) : ok(leader ? { ...vessel, with: leader.name } : vessel);
  });
}

/** No seed may start a vessel inside a body, whenever it comes into play. */
export function checkStartsClear(roster: Roster, bodies: readonly Body[]): Result<unknown> {
  const all = placementsOf(roster);
  return eachVessel(roster, (placement, { place }) => {
    const { name, position } = placement;
    const body = bodies.find((each) => settle(nearestStart(placement, all, each.position)) < each.radius);
    if (!body) return ok(placement);
    const nearest = tenthsDown(nearestStart(placement, all, body.position));
    const starts = distance(position, body.position) < body.radius ? 'starts' : 'could be drawn to start';
    const message = `${name} ${starts} inside ${body.name}: as near as ${nearest}k to its centre, and its radius is ${body.radius}k.`;
    return refuse('inside-body', message, place);
  });
}
