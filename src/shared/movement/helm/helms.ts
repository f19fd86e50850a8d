import { done, refuse, type Result } from '../../base/core/result';
import type { HouseRules } from '../../model/rules/rules';
import { fittingsOf } from '../../model/vessels/figures';
import type { VesselState } from '../../model/vessels/vessel';
import { contactRed } from './contact-red';
import { driveTypes } from './drive-types';
import type { Helm } from './helm';
import { installation } from './installation';
import { normalSpace } from './normal-space';
import { realThrust } from './real-thrust';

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
