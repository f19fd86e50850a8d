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
  const engines = parts.flatMap(({ thrust }) => (thrust ? [thrust] : [])).sort((a, b) => b - a);
  let total = 0;
  return engines.flatMap((thrust) => Array.from({ length: ENERGY_PER_ENGINE }, () => (total += thrust)));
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

// Parts are immutable and outlast most turns, so their sums are worked out once.
const known = new WeakMap<readonly FittedPart[], { rules: HouseRules; fittings: Fittings }>();

export function fittingsOf({ parts }: Pick<VesselState, 'parts'>, rules: HouseRules): Fittings {
  const cached = known.get(parts);
  if (cached?.rules === rules) return cached.fittings;
  const working = parts.filter(({ state }) => state !== 'wrecked').map((part) => rowOf(part, rules));
  const built = parts.map((part) => rowOf(part, rules));
  const fittings: Fittings = {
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
    lasers: parts.flatMap((part, index) => (part.state !== 'wrecked' && rowOf(part, rules).laser ? [index] : [])),
    system: built.find(({ drive }) => drive)?.drive?.system,
    fixed:
      built.some(({ core, fits }) => core && fits[0] === 'ship') && !built.some(({ thrust, drive }) => thrust || drive),
  };
  known.set(parts, { rules, fittings });
  return fittings;
}

/** Whatever has been wrecked since. */
export const builtWith = ({ parts }: Pick<VesselState, 'parts'>, gives: keyof Part, rules: HouseRules): boolean =>
  parts.some((part) => rowOf(part, rules)[gives]);

/** A vessel's parts by name, with like ones numbered: `engine #1`, `engine #2`, `laser`. */
export function partLabels({ parts }: Pick<Vessel, 'parts'>): string[] {
  return parts.map(({ part }, index) => {
    const like = parts.flatMap((other, at) => (other.part === part ? [at] : []));
    return like.length > 1 ? `${part} #${like.indexOf(index) + 1}` : part;
  });
}
