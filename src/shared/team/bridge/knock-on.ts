import { listed } from '../../base/text/words';
import { targetsOn } from '../../model/orders/card';
import type { OwnVessel, TeamView } from '../../model/team/team-view';
import { findVessel } from '../../model/vessels/fleet';
import { NO_SHOTS, type Move } from '../../model/vessels/vessel';
import { planMove } from '../../movement/planning/plan';
import { isKnownGone } from '../station/aims';
import { viewAfterShots } from '../station/weapons';
import type { Strike } from './strikes';

// What one officer's shot does to the plans of the others. Each `view` has the team's typing in it.

const steeringEnergy = ({ energy }: Move): number => energy.thrusters + energy.engines;

/** What a strike would take energy from. */
export function cutsBy(view: TeamView, target: string, { vessel: { name }, energy }: Strike): string[] {
  if (energy === undefined) return [];
  const fired = viewAfterShots(view, [{ type: 'fire', vessel: name, target, energy }]);
  const [before, after] = [view, fired].map((each) => {
    const vessel = findVessel(each, name);
    return vessel && planMove(each, vessel);
  });
  if (!before || !after) return [];
  return [
    ...(steeringEnergy(after) < steeringEnergy(before) ? ['steering'] : []),
    ...(after.energy.scan < before.energy.scan ? ['scan'] : []),
  ];
}

export const strikeText = ({ words }: Strike, cuts: readonly string[]): string =>
  cuts.length > 0 ? `${words}, cuts ${listed(cuts)}` : words;

/** The target of an intent that was typed or handed in, and has since been destroyed. */
function lapsedTarget(view: TeamView, { name, card }: OwnVessel): string | undefined {
  const { intent: target } = targetsOn(card ?? {});
  if (target !== undefined) return isKnownGone(view, target) ? target : undefined;
  for (const news of view.news) {
    const isLapse = news.type === 'notice' && news.what === 'intent-lapsed';
    if (isLapse && news.turn === view.turn && news.vessel === name) return news.target;
  }
  return undefined;
}

/** Why a vessel that was given an intent is coasting. */
export function whyItCoasts(view: TeamView, vessel: OwnVessel, move: Move): string | undefined {
  if (steeringEnergy(move) > 0) return undefined;
  if (!move.navigated) {
    const target = lapsedTarget(view, vessel);
    return target && `${target} is gone, so ${vessel.name} coasts.`;
  }
  const rested = { ...vessel, spent: NO_SHOTS, charge: vessel.batteryCapacity };
  return steeringEnergy(planMove(view, rested)) > 0 ? 'No energy is left to steer with.' : undefined;
}
