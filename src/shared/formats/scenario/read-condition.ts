import { each, ok, type Result } from '../../base/core/result';
import type { Placed } from '../../base/text/shapes';
import type { Placement, StartingDamage } from '../../model/scenario/scenario';
import type { DesignSet } from '../../model/vessels/design';
import { designVocabulary, partVocabulary, readCountedNames } from './counted-names';
import type { WrittenVessel } from './file-shape';

type Condition = Pick<Placement, 'damage' | 'spent' | 'charge'>;

/** `engine armor` is a hit that the armor took, which leaves the engine working. */
const ARMOR_ONLY = / armou?r$/i;

function readDamage(written: readonly Placed<string>[], { rules }: DesignSet): Result<StartingDamage[]> {
  const parts = partVocabulary(rules);
  const entries = each(written, ({ value, place }): Result<StartingDamage[]> => {
    const isDent = ARMOR_ONLY.test(value) && parts.find(value.replace(/^\d+ /, '')) === undefined;
    const entry = { value: isDent ? value.replace(ARMOR_ONLY, '') : value, place };
    const read = readCountedNames([entry], parts);
    if (!read.ok) return read;
    const state = isDent ? 'damaged' : 'wrecked';
    return ok(read.value.map(({ value: { name, armored } }) => ({ part: name, armored: armored || isDent, state })));
  });
  return entries.ok ? ok(entries.value.flat()) : entries;
}

/** Reads what a vessel has been through before the game. */
export function readCondition(written: WrittenVessel, designSet: DesignSet): Result<Condition> {
  const { damage = [], spent = [], charge } = written;
  const harm = readDamage(damage, designSet);
  if (!harm.ok) return harm;
  const gone = readCountedNames(spent, designVocabulary(designSet.designs));
  if (!gone.ok) return gone;
  return ok({
    ...(harm.value.length > 0 && { damage: harm.value }),
    ...(gone.value.length > 0 && { spent: gone.value.map(({ value }) => value.name) }),
    ...(charge !== undefined && { charge }),
  });
}
