import { done, ok, refuse, type Result } from '../../base/core/result';
import type { HouseRules } from '../../model/rules/rules';
import { fittingsOf } from '../../model/vessels/figures';
import type { VesselState } from '../../model/vessels/vessel';
import { facingOf } from './clock-face';
import { clockFaceHelm, freeMove } from './clock-face-helm';
import { contactRed } from './contact-red';
import { driveTypes } from './drive-types';
import type { Helm } from './helm';
import { normalSpace } from './normal-space';
import { realThrust } from './real-thrust';

const drifting = clockFaceHelm({
  title: 'Installation',
  forms: () => [],
  vocabulary: {},
  manoeuvre: ({ vessel }) => ok({ ...freeMove(vessel, vessel.velocity, facingOf(vessel)), burn: 0, working: [] }),
  candidateOrders: () => [],
});

/** An installation is a ship on the clock face with no drive (table rules, section 2). */
const installation: Helm = {
  ...drifting,
  boxes: [],
  check: ({ vessel }, { turn, thrust, helm }) =>
    (turn ?? thrust ?? helm)
      ? refuse('wrong-helm', `${vessel.name} is an installation: it neither turns nor moves.`)
      : done,
};

/** The keys are the values of `system` in the catalogue's drives. */
export const DRIVE_SYSTEMS: ReadonlyMap<string, Helm> = new Map([
  ['real-thrust', realThrust],
  ['normal-space', normalSpace],
  ['drive-types', driveTypes],
]);

export function helmOf(vessel: Pick<VesselState, 'parts'>, rules: HouseRules): Helm {
  const { system = '', fixed } = fittingsOf(vessel, rules);
  return DRIVE_SYSTEMS.get(system) ?? (fixed ? installation : contactRed);
}

export function checkLevel(vessel: VesselState, rules: HouseRules): Result<void> {
  const climbs = vessel.velocity[2] !== 0 || vessel.heading.elevation !== 0;
  if (!climbs || !helmOf(vessel, rules).onClockFace) return done;
  return refuse('not-level', `${vessel.name} is on the clock face, so its vector and heading must be level.`);
}
