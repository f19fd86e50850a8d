import { sum } from '../../base/core/lists';
import { present } from '../../base/core/result';
import { tenthsDown, wholeDown, wholeUp } from '../../base/space/rounding';
import { partsByName, type Part, type RatedPart } from '../rules/catalogue';
import { ENERGY_PER_ENGINE, type HouseRules } from '../rules/rules';
import type { FittedPart, VesselState, Vessel } from './vessel';
export const partMass = (part: Part, armored: boolean, rules: HouseRules): number =>
  part.mass + (armored ? wholeUp(part.mass * rules.armor.mass) : 0);

export const thrusterValue = (parts: readonly Part[], mass: number): number =>
  mass > 0 ? wholeDown(sum(parts, (part) => part.turning) / mass) : 0;

/** The total thrust for 1 energy, 2 energy, and so on, feeding the strongest engines first. */
export function thrustTable(parts: readonly Part[]): number[] {
  const thrusts = parts.map(({ thrust = 0 }) => thrust).filter((thrust) => thrust > 0);
  const table: number[] = [];
  for (const thrust of thrusts.sort((a, b) => b - a)) {
    for (let energy = 0; energy < ENERGY_PER_ENGINE; energy++) table.push((table.at(-1) ?? 0) + thrust);
  }
  return table;
}

export const accelerations = (thrusts: readonly number[], mass: number): number[] =>
  thrusts.map((thrust) => (mass > 0 ? tenthsDown(thrust / mass) : 0));

export const rowOf = ({ part }: FittedPart, rules: HouseRules): RatedPart =>
  present(partsByName(rules.parts).get(part), `catalogue row for ${part}`);

/** What a vessel's parts add up to. Only `mass`, `system` and `fixed` count wrecked ones. */
export interface Fittings {
  readonly working: readonly RatedPart[];
  /** Without anything that it carries. */
  readonly mass: number;
  readonly thrusts: readonly number[];
  readonly upkeep: number;
  readonly solar: number;
  readonly reactor: number;
  readonly battery: number;
  /** The most that its batteries give in one turn. */
  readonly draw: number;
  readonly sensors: boolean;
  readonly warhead: boolean;
  /** Indexes among the vessel's parts. */
  readonly lasers: readonly number[];
  /** The movement system of its drives, if it has any. */
  readonly system?: string;
  /** A ship that was built with neither engine nor drive. */
  readonly fixed: boolean;
}

function addUp(parts: readonly FittedPart[], rules: HouseRules): Fittings {
  const built = parts.map((part) => rowOf(part, rules));
  const works = (index: number) => parts[index]?.state !== 'wrecked';
  const working = built.filter((_, index) => works(index));
  return {
    working,
    mass: sum(parts, (part) => partMass(rowOf(part, rules), part.armored, rules)),
    thrusts: thrustTable(working),
    upkeep: sum(working, (part) => part.upkeep),
    solar: sum(working, (part) => part.solar),
    reactor: sum(working, (part) => part.reactor),
    battery: sum(working, (part) => part.battery),
    draw: rules.batteryDraw === 'all' ? Infinity : rules.batteryDraw,
    sensors: working.some((part) => part.sensors),
    warhead: working.some((part) => part.warhead),
    lasers: [...built.keys()].filter((index) => built[index]?.laser && works(index)),
    system: built.find(({ drive }) => drive)?.drive?.system,
    fixed:
      built.some(({ core, fits }) => core && fits[0] === 'ship') && !built.some(({ thrust, drive }) => thrust || drive),
  };
}

// Parts are immutable and outlast most turns, so their sums are worked out once.
const known = new WeakMap<readonly FittedPart[], { rules: HouseRules; fittings: Fittings }>();

export function fittingsOf({ parts }: Pick<VesselState, 'parts'>, rules: HouseRules): Fittings {
  const cached = known.get(parts);
  if (cached?.rules === rules) return cached.fittings;
  const fittings = addUp(parts, rules);
  known.set(parts, { rules, fittings });
  return fittings;
}

/** Whatever has been wrecked since. */
export const builtWith = ({ parts }: Pick<VesselState, 'parts'>, gives: keyof Part, rules: HouseRules): boolean =>
  parts.some((part) => rowOf(part, rules)[gives]);

/** A part's name, numbered if the vessel has several: `engine #1`, `engine #2`, `laser`. */
export function partLabel(parts: readonly FittedPart[], index: number): string {
  const { part } = present(parts[index], 'part');
  const isLike = (other: FittedPart) => other.part === part;
  return parts.filter(isLike).length > 1 ? `${part} #${parts.slice(0, index + 1).filter(isLike).length}` : part;
}

export const partLabels = ({ parts }: Pick<Vessel, 'parts'>): string[] =>
  parts.map((_, index) => partLabel(parts, index));
