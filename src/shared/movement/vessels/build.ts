import { oncePerObject } from '../../base/core/memoised';
import { present } from '../../base/core/result';
import type { Placement, StartingDamage } from '../../model/scenario/scenario';
import { findDesign, kindOf, lackedPart, type Design, type DesignSet } from '../../model/vessels/design';
import { fittingsOf, rowOf } from '../../model/vessels/figures';
import { NO_SHOTS, type FittedPart, type Vessel } from '../../model/vessels/vessel';

// Vessels of one design share their list of parts, so that its figures are worked out once.
const soundParts = oncePerObject(({ parts }: Design): readonly FittedPart[] =>
  parts.map(({ part, armored }) => ({ part, armored, state: 'working' })),
);

/** Gives the parts after the damage, and the entries of it for which no working part was left. */
function withDamage(sound: readonly FittedPart[], damage: readonly StartingDamage[]) {
  const parts = [...sound];
  const unmatched: StartingDamage[] = [];
  // The entries that insist on armor choose first.
  for (const entry of damage.toSorted((a, b) => Number(b.armored) - Number(a.armored))) {
    const find = (armored: boolean) =>
      parts.find((each) => each.part === entry.part && each.state === 'working' && each.armored === armored);
    const struck = find(entry.armored) ?? find(true);
    if (struck) parts[parts.indexOf(struck)] = { ...struck, state: entry.state, began: entry.state };
    else unmatched.push(entry);
  }
  return { parts, unmatched };
}

export const partsWith = (design: Design, damage: readonly StartingDamage[] = []): FittedPart[] =>
  withDamage(soundParts(design), damage).parts;

export const damageOf = (parts: readonly FittedPart[]): StartingDamage[] =>
  parts.flatMap(({ part, armored, state }) => (state === 'working' ? [] : { part, armored, state }));

/** Gives what is still aboard, and the entries of `spent` that were never carried. The last of each design go first. */
export function withoutSpent(carries: readonly string[], spent: readonly string[]) {
  const left = [...carries];
  const unmatched: string[] = [];
  for (const design of spent) {
    if (left.includes(design)) left.splice(left.lastIndexOf(design), 1);
    else unmatched.push(design);
  }
  return { left, unmatched };
}

/** Gives the placed vessel and then all that it carries, such as `Valiant`, `Valiant T1` and `Valiant D1`. */
export function buildVessels(placement: Placement, team: string, designSet: DesignSet): [Vessel, ...Vessel[]] {
  const { name, position, velocity, heading, arrives = 1, transponder, damage = [], spent = [], orders } = placement;
  const designed = (designName: string) => present(findDesign(designSet.designs, designName), `design ${designName}`);
  const build = (designName: string): Vessel => {
    const design = designed(designName);
    const parts = soundParts(design);
    return {
      name,
      team,
      kind: kindOf(design, designSet.rules),
      design: design.name,
      status: 'active',
      position,
      velocity,
      heading,
      parts,
      charge: fittingsOf({ parts }, designSet.rules).battery,
      reportedEnergy: 0,
      unpoweredTurns: 0,
      spent: NO_SHOTS,
      laserShots: [],
      // These keys are spelt out so that all vessels have one shape, which V8 copies several times faster.
      ship: undefined,
      arrives: undefined,
      transponder: undefined,
      orders: undefined,
      helmState: undefined,
      card: undefined,
      guard: undefined,
      fuse: undefined,
      navigation: undefined,
      lastMove: undefined,
      hitBy: undefined,
      hitFrom: undefined,
    };
  };
  const numbers = { T: 0, D: 0 };
  const carried = withoutSpent(designed(placement.design).carries, spent).left.map((designName): Vessel => {
    const vessel = build(designName);
    const letter = vessel.kind === 'torpedo' ? 'T' : 'D';
    return { ...vessel, name: `${name} ${letter}${++numbers[letter]}`, status: 'carried', ship: name };
  });
  const sound = build(placement.design);
  const { parts } = withDamage(sound.parts, damage);
  const charge = Math.min(placement.charge ?? Infinity, fittingsOf({ parts }, designSet.rules).battery);
  const placed = { ...sound, parts, charge, transponder, orders };
  return [arrives > 1 ? { ...placed, status: 'away', arrives } : placed, ...carried];
}

/** Why the vessel cannot start with the damage, the spent load or the charge that it is given, if it cannot. */
export function conditionProblem(
  placement: Pick<Placement, 'name' | 'design' | 'damage' | 'spent' | 'charge'>,
  designSet: DesignSet,
): string | undefined {
  const { name, damage = [], spent = [], charge = 0 } = placement;
  const design = present(findDesign(designSet.designs, placement.design), `design ${placement.design}`);
  const { parts, unmatched } = withDamage(soundParts(design), damage);
  const [unfitted] = unmatched;
  const [uncarried] = withoutSpent(design.carries, spent).unmatched;
  const more = (has: boolean) => (has ? 'no other' : 'no');
  if (unfitted) {
    const isFitted = design.parts.some(({ part, armored }) => part === unfitted.part && (armored || !unfitted.armored));
    return `${name} has ${more(isFitted)} ${unfitted.armored ? 'armored ' : ''}${unfitted.part} to damage.`;
  }
  if (uncarried) return `${name} carries ${more(design.carries.includes(uncarried))} ${uncarried} to have spent.`;
  const core = parts.find((part) => part.state === 'wrecked' && rowOf(part, designSet.rules).core);
  if (core) return `${name} cannot start with its ${core.part} wrecked, since that destroys it.`;
  const { battery } = fittingsOf({ parts }, designSet.rules);
  return charge > battery
    ? `The working batteries of ${name} hold ${battery}, so its charge cannot be ${charge}.`
    : undefined;
}

/** The placement without the damage, spent load and charge that its design has no room for. */
export function withPossibleState(placement: Placement, designSet: DesignSet): Placement {
  const { damage, spent, charge } = placement;
  const design = findDesign(designSet.designs, placement.design);
  if (!design || (damage ?? spent ?? charge) === undefined || lackedPart(design, designSet.rules)) return placement;
  const { parts, unmatched } = withDamage(soundParts(design), damage ?? []);
  return {
    ...placement,
    damage: damage?.filter((entry) => !unmatched.includes(entry)),
    spent: spent && withoutSpent(spent, withoutSpent(design.carries, spent).unmatched).left,
    charge: charge && Math.min(charge, fittingsOf({ parts }, designSet.rules).battery),
  };
}
