import { bodiesOf, leastClearance } from '../../base/space/bodies';
import { distance, length, type Vec } from '../../base/space/vector';
import type { Declaration, Order } from '../../model/orders/card';
import type { Kind } from '../../model/rules/catalogue';
import type { Captain } from '../../model/scenario/scenario';
import type { OwnVessel, TeamView } from '../../model/team/team-view';
import { inPlay, type Trajectory } from '../../model/vessels/vessel';
import { trajectoryOf } from '../station/aims';
import { viewAfterShots } from '../station/weapons';
import { isSpared, reportedFoes, type Foe, type Memory } from './memory';

export interface DraftedOrder<Given extends Order = Order> {
  readonly order: Given;
  readonly why: string;
}

export interface Situation {
  readonly view: TeamView;
  readonly captain: Captain;
  readonly memory: Memory;
  readonly able: readonly OwnVessel[];
  /** These are the current contacts that are not allies. */
  readonly foes: readonly Foe[];
  /** These foes are or may be ships, and include those out of sight or reported by allies. */
  readonly foeShips: readonly Foe[];
  /** A blast must spare these ships and drones, which are the team's own, its allies' and bystanders with transponders. */
  readonly friends: readonly (Trajectory & { readonly kind?: Kind; readonly bystander?: boolean })[];
}

/** Ships seldom go faster than this, in k a turn, and torpedoes seldom slower. */
const TORPEDO_SPEED = 38;

export const looksLikeShip = ({ kind, velocity }: Pick<Foe, 'kind' | 'velocity'>): boolean =>
  kind ? kind === 'ship' : length(velocity) < TORPEDO_SPEED;

export function situationOf(view: TeamView, captain: Captain, memory: Memory): Situation {
  const spared = [...view.contacts, ...view.lost].filter((other) => isSpared(view, other) && other.kind !== 'torpedo');
  return {
    view,
    captain,
    memory,
    able: view.vessels.filter(({ commanded }) => commanded),
    foes: memory.foes.filter(({ seen }) => seen === view.turn),
    foeShips: [...memory.foes, ...reportedFoes(view, memory.foes)].filter(looksLikeShip),
    friends: [
      ...view.vessels.filter((own) => inPlay(own) && own.kind !== 'torpedo'),
      ...spared.map((other) => ({ kind: other.kind, bystander: !other.ally, ...trajectoryOf(other) })),
    ],
  };
}

/** A captain plans as if its waiting shots were paid for, and had killed whatever one hit kills. */
export function afterShots(situation: Situation, waiting: readonly Declaration[]): Situation {
  if (waiting.length === 0) return situation;
  const { view, captain, memory } = situation;
  const targets = waiting.flatMap((shot) => (shot.type === 'fire' ? shot.target : []));
  const spent = waiting.flatMap((shot) => (shot.type === 'detonate' ? shot.vessel : []));
  const vessels = viewAfterShots(view, waiting).vessels.map((own): OwnVessel =>
    spent.includes(own.name) ? { ...own, status: 'destroyed', commanded: false } : own,
  );
  // A slow contact of unknown kind is likely to be a drone, if the ship that it might be is known to be elsewhere.
  const survives = (foe: Foe) => foe.kind === 'ship' || (looksLikeShip(foe) && situation.foeShips.length === 1);
  const foes = memory.foes.filter((foe) => !targets.includes(foe.name) || survives(foe));
  return situationOf({ ...view, vessels }, captain, { ...memory, foes });
}

/** Whether a body stands between two points, by more than the figures for them could be out. */
export const isCovered = ({ view }: Pick<Situation, 'view'>, from: Vec, to: Vec, doubt = 0): boolean =>
  leastClearance(bodiesOf(view), from, to) < -doubt;

export function nearestTo<T extends Pick<Trajectory, 'position'>>(point: Vec, candidates: readonly T[]): T | undefined {
  let nearest: T | undefined;
  let least = Infinity;
  for (const candidate of candidates) {
    const range = distance(point, candidate.position);
    if (range < least) [nearest, least] = [candidate, range];
  }
  return nearest;
}

export const rangeText = (a: Pick<Trajectory, 'position'>, b: Pick<Trajectory, 'position'>): string =>
  `${Math.round(distance(a.position, b.position))}k`;
