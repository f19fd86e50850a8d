import type { HouseRules } from '../house/rules';
import { fittingsOf } from '../vessels/figures';
import type { VesselState } from '../vessels/vessel';
import { contactRed } from './contact-red';
import { driveTypes } from './drive-types';
import type { Helm } from './helm';
import { installation } from './installation';
import { normalSpace } from './normal-space';
import { realThrust } from './real-thrust';

/** By the `system` that a catalogue row gives its drive. */
export const DRIVE_SYSTEMS: ReadonlyMap<string, Helm> = new Map([
  ['real-thrust', realThrust],
  ['normal-space', normalSpace],
  ['drive-types', driveTypes],
]);

export function helmOf(vessel: Pick<VesselState, 'parts'>, rules: HouseRules): Helm {
  const { system = '', fixed } = fittingsOf(vessel, rules);
  return DRIVE_SYSTEMS.get(system) ?? (fixed ? installation : contactRed);
}
