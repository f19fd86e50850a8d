import type { Heading } from '../../base/space/direction';
import type { Vec } from '../../base/space/vector';
import type { HouseRules } from '../rules/rules';
import type { Design, Table } from '../vessels/design';

export const CAPTAINS = ['raider', 'hunter', 'picket', 'lurker', 'skirmisher'] as const;
export type Captain = (typeof CAPTAINS)[number];

export interface Placement {
  readonly name: string;
  readonly design: string;
  readonly position: Vec;
  readonly velocity: Vec;
  readonly heading: Heading;
  readonly arrives?: number;
}

export interface Officer {
  readonly role: string;
  readonly name: string;
}

export interface TeamProfile {
  readonly name: string;
  readonly side: string;
  /** `#rrggbb` */
  readonly colour: string;
  readonly briefing: string;
  readonly officers: readonly Officer[];
  readonly bot?: Captain;
}

export interface ScenarioTeam extends TeamProfile {
  /** Foreign vessels on turn 1's sheet as lost contacts, unless they are detected. */
  readonly known: readonly string[];
  readonly vessels: readonly Placement[];
}

export interface Landmark {
  readonly name: string;
  readonly position: Vec;
}

export type Objective =
  | { readonly side: string; readonly destroy: string }
  | { readonly side: string; readonly reach: string; readonly within: number; readonly ships: number }
  | { readonly side: string; readonly holdUntil: number };

/** A scenario that has been read and checked: defaults filled in, and every name spelt as it is defined. */
export interface Scenario {
  readonly name: string;
  readonly description: string;
  readonly seed?: string;
  readonly budget: number;
  readonly rules: HouseRules;
  /** Without the built-in `torpedo`, unless the scenario defines its own. */
  readonly designs: readonly Design[];
  readonly teams: readonly ScenarioTeam[];
  readonly landmarks: readonly Landmark[];
  readonly objectives: readonly Objective[];
  readonly table?: Table;
}
