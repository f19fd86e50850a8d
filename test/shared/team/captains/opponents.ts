import { diceFor } from '../../../../src/shared/base/core/dice';
import type { Card, CardOrder, Declaration } from '../../../../src/shared/model/orders/card';
import type { TeamView } from '../../../../src/shared/model/team/team-view';
import { fittingsOf } from '../../../../src/shared/model/vessels/figures';
import { aboard } from '../../../../src/shared/model/vessels/fleet';
import { helmOf } from '../../../../src/shared/movement/helm/helms';
import { movingVessel } from '../../../../src/shared/movement/planning/plan';
import type { ComputerPlayer } from '../../../../src/shared/team/captains/captain';
import type { DraftedOrder } from '../../../../src/shared/team/captains/situation';

export const coasting = (): ComputerPlayer => ({ see: () => undefined, declarations: () => [], cards: () => [] });

/** Gives any legal order, by dice. */
export function haphazard(seed: string): ComputerPlayer {
  let view: TeamView | undefined;
  const able = () => view?.vessels.filter(({ commanded }) => commanded) ?? [];
  const roll = (sides: number, ...keys: string[]) => diceFor(seed, view?.turn ?? 0)(sides, ...keys) - 1;
  return {
    see: (seen) => void (view = seen),
    declarations: () =>
      able().flatMap(({ name: vessel, kind, lasersReady }): DraftedOrder<Declaration>[] => {
        const contacts = view?.contacts ?? [];
        const target = contacts[roll(contacts.length + 1, vessel, 'target')]?.name;
        if (kind === 'torpedo') return roll(6, vessel) === 0 ? [{ order: { type: 'detonate', vessel }, why: '' }] : [];
        return target && lasersReady > 0 ? [{ order: { type: 'fire', vessel, target }, why: '' }] : [];
      }),
    cards: () =>
      able().flatMap((own): DraftedOrder<CardOrder>[] => {
        if (!view) return [];
        const { name } = own;
        const heading = { bearing: roll(360, name, 'bearing'), elevation: roll(181, name, 'elevation') - 90 };
        const steering = { heading, burn: roll(40, name, 'burn') / 10 };
        const { lasers, warhead } = fittingsOf(own, view.rules);
        const standing = view.rules.opportunityFire && { range: roll(40, name, 'range') + 1 };
        const card: Card = {
          ...(standing && lasers.length > 0 && { guard: standing }),
          ...(standing && warhead && { fuse: standing }),
          ...helmOf(own, view.rules).steer(movingVessel(view, own, []), steering),
          scan: roll(4, name, 'scan'),
          release: aboard(view, name).flatMap((carried) => (roll(8, carried.name) === 0 ? [carried.name] : [])),
        };
        return [{ order: { type: 'card', vessel: name, card }, why: '' }];
      }),
  };
}
