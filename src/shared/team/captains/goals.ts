import { findNamed } from '../../base/core/names';
import { closestApproach, distance, subtract, ZERO } from '../../base/space/vector';
import type { Objective } from '../../model/scenario/story';
import { knownContacts, type OwnObjective, type OwnVessel, type TeamView } from '../../model/team/team-view';
import { findVessel } from '../../model/vessels/fleet';
import { inPlay, type Trajectory } from '../../model/vessels/vessel';
import { trajectoryOf } from '../station/aims';

type NamedBody = Trajectory & { readonly name: string };

export interface Goal extends NamedBody {
  readonly within: number;
  readonly objective: Extract<OwnObjective, { reach: string }>;
}

/** For each goal's name, the ships that have been within range of it. */
export type Arrivals = ReadonlyMap<string, ReadonlySet<string>>;

const isWanted = ({ points = 1 }: Objective): boolean => points > 0;

/** A foreign vessel goes by its real name only if it is an ally or has a transponder. */
function vesselCalled(view: TeamView, name: string): NamedBody | undefined {
  const own = findVessel(view, name);
  if (own) return inPlay(own) ? own : undefined;
  const contact = knownContacts(view).find((each) => each.name === name);
  return contact && { name, ...trajectoryOf(contact) };
}

/** It sends one of the team's own ships somewhere. */
export const isErrand = (view: TeamView, objective: Objective): objective is Goal['objective'] =>
  'reach' in objective &&
  isWanted(objective) &&
  (!objective.vessel || findVessel(view, objective.vessel) !== undefined);

/** What the team's own ships are to reach, as far as it knows where that is. */
export const goalsOf = (view: TeamView): Goal[] =>
  view.objectives
    .filter((objective) => isErrand(view, objective))
    .flatMap((objective) => {
      const landmark = findNamed(view.landmarks, objective.reach);
      const found = landmark ? { velocity: ZERO, ...landmark } : vesselCalled(view, objective.reach);
      if (!found) return [];
      return {
        name: found.name,
        position: found.position,
        velocity: found.velocity,
        within: objective.within,
        objective,
      };
    });

export function withArrivals(view: TeamView, earlier: Arrivals): Arrivals {
  const arrivals = new Map(earlier);
  for (const { name, position, within, objective } of goalsOf(view)) {
    const near = view.vessels.filter(
      (own) => own.kind === 'ship' && own.name !== name && distance(own.position, position) <= within,
    );
    const there = [...near.map((own) => own.name), ...(objective.reachedBy ?? [])];
    if (there.length > 0) arrivals.set(name, new Set([...(earlier.get(name) ?? []), ...there]));
  }
  return arrivals;
}

/** The ship's next goal: one that wins the game, or else the nearest. */
export function goalFor(view: TeamView, arrivals: Arrivals, ship: OwnVessel): Goal | undefined {
  const isOpen = ({ name, objective: { vessel, ships, points } }: Goal): boolean => {
    const there = arrivals.get(name) ?? new Set();
    if (there.has(ship.name) || name === ship.name) return false;
    return vessel === undefined ? points === undefined || there.size < ships : vessel === ship.name;
  };
  const open = goalsOf(view).filter(isOpen);
  const range = ({ position }: Goal) => distance(position, ship.position);
  return open.find(({ objective }) => objective.points === undefined) ?? open.sort((a, b) => range(a) - range(b))[0];
}

const LONGEST_COAST = 12;

/** The goal that wins the game, if the ship will soon come to it without a burn. */
export function goalOnCourse(view: TeamView, arrivals: Arrivals, ship: OwnVessel): Goal | undefined {
  const goal = goalFor(view, arrivals, ship);
  if (!goal || goal.objective.points !== undefined) return undefined;
  const [gap, drift] = [subtract(goal.position, ship.position), subtract(goal.velocity, ship.velocity)];
  return closestApproach(gap, drift, LONGEST_COAST).range < goal.within ? goal : undefined;
}

/** The vessels that the team is to keep alive, or to see safely somewhere. */
const wardNames = ({ objectives }: TeamView): string[] =>
  objectives
    .filter(isWanted)
    .map((each) => ('protect' in each ? each.protect : 'reach' in each ? each.vessel : undefined))
    .filter((name) => name !== undefined);

export const wardsOf = (view: TeamView): NamedBody[] =>
  wardNames(view).flatMap((name) => vesselCalled(view, name) ?? []);

/** Its loss would cost the team something. */
export const isWard = (view: TeamView, name: string): boolean =>
  wardNames(view).includes(name) ||
  view.objectives.some((objective) => 'destroy' in objective && objective.destroy === name && !isWanted(objective));

/** An objective that rewards a vessel's destruction outweighs its transponder. */
export const isPrey = ({ objectives }: TeamView, name: string): boolean =>
  objectives.some((objective) => 'destroy' in objective && objective.destroy === name && isWanted(objective));
