import { takeOut } from '../../base/core/lists';
import { findNamed } from '../../base/core/names';
import { present } from '../../base/core/result';
import { settle } from '../../base/space/rounding';
import type { ArrivedShip } from '../../model/scenario/campaign';
import type { TeamView } from '../../model/team/team-view';
import { findDesign, type Design } from '../../model/vessels/design';
import { aboard } from '../../model/vessels/fleet';
import type { FittedPart } from '../../model/vessels/vessel';
import { damageOf, partsWith, withoutSpent } from '../../movement/vessels/build';
import { refitBill, type WantedShip } from '../../movement/vessels/refit-bill';
import { checkProposal } from '../../team/station/proposals';
import { designAndLoad, withLoad } from './refit';

/** A campaign's refit of one ship, as a team works on it. */
export interface RefitPlan {
  /** It carries only what will be aboard. */
  readonly design: Design;
  /** The parts to repair, by their places in the ship as it arrived. */
  readonly repairs: readonly number[];
}

/** The places of the parts that need repair. Wrecked ones come first. */
export const needingRepair = ({ parts }: ArrivedShip): number[] =>
  (['wrecked', 'damaged'] as const).flatMap((wanted) =>
    parts.flatMap(({ state }, index) => (state === wanted ? index : [])),
  );

const designOf = (view: TeamView, { name }: ArrivedShip): Design =>
  present(findDesign(view.designs, findNamed(view.vessels, name)?.design ?? ''), `design of ${name}`);

/** The plan that changes nothing of the ship as it now is. */
export function presentPlan(view: TeamView, ship: ArrivedShip): RefitPlan {
  const unrepaired = damageOf(ship.refit?.parts ?? ship.parts);
  const repairs = needingRepair(ship).filter((index) => {
    const { part, state } = present(ship.parts[index], 'part');
    return !takeOut(unrepaired, (still) => still.part === part && still.state === state);
  });
  return { design: { ...designOf(view, ship), carries: aboard(view, ship.name).map(({ design }) => design) }, repairs };
}

/** Where a plan has fewer of a part than the ship came with, the broken ones are those taken out. */
export function wantedBy(view: TeamView, ship: ArrivedShip, { design, repairs }: RefitPlan): WantedShip {
  const count = (parts: readonly { part: string }[], name: string) => parts.filter(({ part }) => part === name).length;
  const broken = needingRepair(ship).flatMap((index): FittedPart | [] =>
    repairs.includes(index) ? [] : (ship.parts[index] ?? []),
  );
  const kept = broken.filter(
    ({ part }, place) => count(broken.slice(0, place), part) >= count(ship.parts, part) - count(design.parts, part),
  );
  return { designs: designAndLoad(design, view.designs), damage: damageOf(partsWith(design, damageOf(kept))) };
}

export const costOf = (view: TeamView, ship: ArrivedShip, plan: RefitPlan): number =>
  refitBill(ship, wantedBy(view, ship, plan), view).cost;

export const withRepair = (plan: RefitPlan, part: number, isRepaired: boolean): RefitPlan => ({
  ...plan,
  repairs: [...plan.repairs.filter((other) => other !== part), ...(isRepaired ? [part] : [])],
});

export const repairPrice = (view: TeamView, ship: ArrivedShip, plan: RefitPlan, part: number): number =>
  settle(costOf(view, ship, withRepair(plan, part, true)) - costOf(view, ship, withRepair(plan, part, false)));

/** Repairs, and then replaces what has been spent, as far as the points go. */
export function repairedAndRearmed(view: TeamView, ship: ArrivedShip, plan = presentPlan(view, ship)): RefitPlan {
  const steps = [
    ...needingRepair(ship)
      .filter((index) => !plan.repairs.includes(index))
      .map((index) => (now: RefitPlan) => withRepair(now, index, true)),
    ...withoutSpent(designOf(view, ship).carries, plan.design.carries).left.map((load) => (now: RefitPlan) => ({
      ...now,
      design: withLoad(now.design, load),
    })),
  ];
  return steps.reduce(
    (now, step) => (checkProposal(view, ship.name, wantedBy(view, ship, step(now))).ok ? step(now) : now),
    plan,
  );
}
