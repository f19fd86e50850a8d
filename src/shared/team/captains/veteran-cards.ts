import {
  addScaled,
  closestApproach,
  distance,
  dot,
  length,
  scale,
  subtract,
  ZERO,
  type Vec,
} from '../../base/space/vector';
import type { CardOrder } from '../../model/orders/card';
import { laserReach, MAX_SCAN } from '../../model/rules/rules';
import type { OwnVessel } from '../../model/team/team-view';
import { fittingsOf } from '../../model/vessels/figures';
import type { Body } from '../../model/vessels/move';
import { coasted } from '../../movement/navigator/flight-model';
import { navigate } from '../../movement/navigator/navigate';
import { movingVessel } from '../../movement/planning/plan';
import { freeEnergy, guardFor, shipOrders } from './cards';
import { courseFor, type Course } from './course';
import { dangersTo, type Danger } from './dangers';
import { goalOf, MEMORY_TURNS } from './memory';
import { looksLikeShip, nearestTo, rangeText, type DraftedOrder, type Situation } from './situation';
import { salvoFor, torpedoCard, type Salvo } from './torpedoes';
import { dronesToRelease, veteranDroneCard } from './veteran-drones';

const SALVO = { size: 4, staleness: 2 } as const;
/** In laser reaches: within this range a foe's torpedoes may be on their way. */
const DANGER_RANGE = 2.6;
/** A raider that would coast to its goal within this many turns has no need to burn. */
const LONGEST_COAST = 12;
/** In laser reaches: the range at which a charge ends, and its speed. */
const CHARGE = { until: 0.6, speed: 0.3 };
const STALK_TURNS = 8;
/** Upkeep, a turn and the gentlest burn. */
const QUIET_OUTPUT = 3;

/** A ship sidesteps a torpedo, if its engines can take it out of the killing range in time. */
function dodge({ view }: Situation, ship: OwnVessel, dangers: readonly Danger[]): Course | undefined {
  const [first] = dangers;
  if (!first) return undefined;
  const sidestep = ((ship.acceleration.at(-1) ?? 0) * first.turns ** 2) / 2;
  if (sidestep < view.rules.blast.destroyRange / 2) return undefined;
  const { name } = first.foe;
  return { intent: { type: 'evade', target: name }, aim: first.foe, why: `Dodging ${name}.` };
}

function creep(situation: Situation, ship: OwnVessel): Course | undefined {
  const { view, captain, foes, memory } = situation;
  const goal = captain === 'raider' && !memory.arrived.has(ship.name) && goalOf(view);
  if (!goal) return undefined;
  const pass = closestApproach(subtract(goal.position, ship.position), scale(ship.velocity, -1), LONGEST_COAST);
  const found = foes.some(({ position }) => distance(position, ship.position) <= laserReach(view.rules));
  if (found || pass.range >= goal.within) return undefined;
  return { intent: { type: 'silent' }, aim: ship, why: `Falling cold toward ${goal.name}.`, quiet: true };
}

/** A hunter that braked all the way in could be held at the edge of laser reach, so it first gets up speed. */
function charge({ view, captain, foeShips }: Situation, ship: OwnVessel): Course | undefined {
  const foe = captain === 'hunter' && !view.table && nearestTo(ship.position, foeShips);
  if (!foe) return undefined;
  const reach = laserReach(view.rules);
  const range = distance(foe.position, ship.position);
  if (range < CHARGE.until * reach || range > DANGER_RANGE * reach) return undefined;
  const closing = range - distance(coasted(foe, 1), coasted(ship, 1));
  const why = `Charging ${foe.name} at ${rangeText(ship, foe)}.`;
  return {
    intent: closing < CHARGE.speed * reach ? { type: 'intercept', target: foe.name } : { type: 'silent' },
    aim: foe,
    why,
  };
}

/** A lurker steals toward a ship that it would otherwise miss, and hunts once it has lost all track of one. */
function stalk(situation: Situation, ship: OwnVessel, course: Course): Course {
  const { view, foeShips } = situation;
  if (!course.quiet) return course;
  const foe = nearestTo(ship.position, foeShips);
  if (!foe) return view.turn > MEMORY_TURNS ? courseFor({ ...situation, captain: 'hunter' }, ship) : course;
  const pass = closestApproach(
    subtract(foe.position, ship.position),
    subtract(foe.velocity, ship.velocity),
    STALK_TURNS,
  );
  if (pass.range <= laserReach(view.rules) / 2) return course;
  return { intent: { type: 'intercept', target: foe.name }, aim: foe, why: `Stalking ${foe.name}.`, quiet: true };
}

/** Each ship keeps to the side of the enemy's approach on which it began, so that one blast does not take them all. */
function stationBy(landmark: Vec, { view, memory, foeShips }: Situation, ship: OwnVessel): Vec {
  const foe = nearestTo(landmark, foeShips);
  if (!foe) return landmark;
  const offset = subtract(memory.posts.get(ship.name) ?? ship.position, landmark);
  const approach = subtract(foe.position, landmark);
  const aside = addScaled(offset, approach, -dot(offset, approach) / Math.max(1, dot(approach, approach)));
  return addScaled(landmark, aside, Math.min(1, view.rules.blast.heavyRange / Math.max(1, length(aside))));
}

/** A picket guards the nearest landmark, and does not slow down for it until it is nearly there. */
function guard(situation: Situation, ship: OwnVessel): Course | undefined {
  const { view, memory, captain } = situation;
  const landmark = captain === 'picket' && nearestTo(ship.position, view.landmarks);
  if (!landmark) return undefined;
  const { name } = landmark;
  const position = stationBy(landmark.position, situation, ship);
  const inbound =
    closestApproach(subtract(position, ship.position), scale(ship.velocity, -1)).at > 0 || view.turn === 1;
  if (inbound && distance(position, ship.position) > laserReach(view.rules)) {
    return {
      intent: { type: 'intercept', target: name },
      aim: { position, velocity: ZERO },
      why: `Racing for ${name}.`,
    };
  }
  return courseFor({ ...situation, memory: { ...memory, posts: new Map([[ship.name, position]]) } }, ship);
}

function scanFor(situation: Situation, ship: OwnVessel, course: Course, dangers: readonly Danger[]): number {
  const { view, memory } = situation;
  if (!fittingsOf(ship, view.rules).sensors) return 0;
  const free = freeEnergy(situation, ship);
  // A torpedo that is not seen cannot be shot down, so that scan may draw on the batteries.
  if (dangers.length > 0) return Math.min(free + ship.charge, dangers.some(({ turns }) => turns <= 3) ? MAX_SCAN : 2);
  if (course.quiet) return 0;
  const nearest = nearestTo(ship.position, memory.foes);
  const near = nearest && distance(nearest.position, ship.position) <= DANGER_RANGE * laserReach(view.rules);
  const lost = !nearest || view.turn - nearest.seen > 4;
  const wanted = near ? (nearest.seen < view.turn ? MAX_SCAN : 2) : lost ? 2 : 0;
  return Math.min(wanted, Math.ceil(free / 2) + Number(ship.charge > view.rules.laser.maxEnergy));
}

/** A ship leaves a lone foe to the two of its side that are nearest. */
function salvoWorthSending(situation: Situation, ship: OwnVessel): Salvo | undefined {
  const { captain, friends, foes } = situation;
  // What a picket guards against must come to it, so an old fix is good enough to launch on.
  const doctrine = captain === 'picket' ? { ...SALVO, staleness: MEMORY_TURNS } : SALVO;
  const salvo = salvoFor(situation, ship, doctrine);
  if (!salvo) return undefined;
  const rangeOf = ({ position }: Body) => distance(position, salvo.at.position);
  const nearer = friends.filter((friend) => friend.kind === 'ship' && rangeOf(friend) < rangeOf(ship));
  return nearer.length < 2 * Math.max(1, foes.filter(looksLikeShip).length) ? salvo : undefined;
}

function shipCards(situation: Situation, ship: OwnVessel): DraftedOrder<CardOrder>[] {
  const { view } = situation;
  const dangers = dangersTo(situation, ship);
  const dodging = dodge(situation, ship, dangers);
  const course =
    dodging ??
    creep(situation, ship) ??
    guard(situation, ship) ??
    charge(situation, ship) ??
    stalk(situation, ship, courseFor(situation, ship));
  const salvo = salvoWorthSending(situation, ship);
  const drones = dronesToRelease(situation, ship, dangers.length > 0);
  const release = [...(salvo?.torpedoes ?? []), ...drones].map(({ name }) => name);
  const scan = scanFor(situation, ship, course, dangers);
  const { lasers, reactor } = fittingsOf(ship, view.rules);
  // Two turns of fire are kept in the batteries, and the rest may go to the engines.
  const forLasers = Math.min(
    ship.batteryCapacity,
    lasers.length > 0 ? (dodging ? 1 : 2) * view.rules.laser.maxEnergy : 0,
  );
  const recharging = !dodging && ship.charge < forLasers / 2 ? Math.floor(freeEnergy(situation, ship) / 2) : 0;
  const allowance = course.quiet
    ? { reactor: QUIET_OUTPUT, reserve: ship.charge }
    : { otherUses: scan + recharging, reserve: forLasers };
  const card = {
    ...navigate(movingVessel(view, ship, release), course, allowance),
    ...(scan > 0 && { scan }),
    ...(!course.quiet && reactor > 0 && ship.charge < ship.batteryCapacity && { reactor: 'max' as const }),
    ...guardFor(situation, ship),
    ...(release.length > 0 && { release }),
  };
  return [
    ...shipOrders(situation, ship, card, course, salvo),
    ...drones.map((drone) => veteranDroneCard(situation, drone)),
  ];
}

export function veteranCards(situation: Situation): DraftedOrder<CardOrder>[] {
  return situation.able.flatMap((vessel) => {
    if (vessel.kind === 'ship') return shipCards(situation, vessel);
    return (vessel.kind === 'drone' ? veteranDroneCard(situation, vessel) : torpedoCard(situation, vessel)) ?? [];
  });
}
