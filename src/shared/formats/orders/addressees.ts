import { fromTo, grouped, groupedBy } from '../../base/core/lists';
import { oncePerObject } from '../../base/core/memoised';
import { didYouMean, nameKey } from '../../base/core/names';
import { ok, refuse, refuseWithAdvice, type Result } from '../../base/core/result';
import { LIMITS } from '../../base/text/limits';
import { DASHES, plainDashes, quoted, unquoted } from '../../base/text/tidy';
import { listed } from '../../base/text/words';
import { shortCodes } from '../../model/vessels/short-codes';
import type { VesselState } from '../../model/vessels/vessel';
import type { OrderContext } from './context';

/**
 * The console reads a line on every keystroke, so each list of vessels is indexed once. A name comes before a code.
 * Codes are unique only within a team, so one may stand for several vessels.
 */
const directoryOf = oncePerObject((vessels: readonly VesselState[]) => {
  const fleets = grouped(vessels, ({ team }) => team);
  const codes = new Map(fleets.flatMap((own) => [...shortCodes(own)]));
  const directory = groupedBy(fleets.flat(), ({ name }) => nameKey(codes.get(name) ?? name));
  for (const vessel of vessels) directory.set(nameKey(vessel.name), [vessel]);
  return directory;
});

/** The vessels with this name or short code. `VAL T1` is `VALT1`. */
export function vesselsCalled(context: OrderContext, name: string): readonly VesselState[] {
  const directory = directoryOf(context.vessels);
  const key = nameKey(name);
  const called = (spelling: string) => directory.get(spelling);
  return (
    called(key) ?? called(unquoted(key)) ?? called(plainDashes(key)) ?? called(key.replace(/ (?=[td]\d+$)/, '')) ?? []
  );
}

export function oneVessel(context: OrderContext, name: string): Result<VesselState> {
  const called = vesselsCalled(context, name);
  const names = (vessels: readonly VesselState[]) => vessels.map((vessel) => vessel.name);
  if (called.length > 1) {
    return refuse('ambiguous-code', `${quoted(name)} could be ${listed(names(called), 'or')}. Write the name.`);
  }
  if (called[0]) return ok(called[0]);
  return refuseWithAdvice(
    'unknown-vessel',
    `There is no vessel ${quoted(name)}.`,
    didYouMean(name, names(context.vessels)),
  );
}

/** `T1`, `T1-T3` or `T1-3`, as a pattern that captures the letter, the first number, and any second of each. */
export const RUN_PATTERN = `([td]) ?(\\d+)(?: ?(?:[${DASHES}]|\\.\\.|to) ?([td])? ?(\\d+))?`;

export const KIND_PATTERN = '(?:torp(?:edo)?e?s?|drones?)';

/** The labels in a match of `RUN_PATTERN`: `T1`, `T2`, `T3`. */
export function labelsOf([letter = '', first, lastLetter, last]: readonly (string | undefined)[]): Result<string[]> {
  const [kind, from, to] = [letter.toUpperCase(), Number(first), Number(last ?? first)];
  if ((lastLetter ?? kind).toUpperCase() !== kind || !(to >= from && to - from < LIMITS.carriedInDesign)) {
    const run = quoted(`${letter}${first}${last ? `-${lastLetter ?? ''}${last}` : ''}`);
    return refuse('bad-salvo', `${run} is not a run of vessels. Write one kind, lowest first, as in T1-T3.`);
  }
  return ok(fromTo(from, to).map((number) => `${kind}${number}`));
}

const SALVO = new RegExp(`^(.*?) ?${RUN_PATTERN}$`, 'i');

/** Whom a card is for: a vessel, a salvo (`Valiant T1-T3`), or a list of those (`Valiant T1, T3`). */
export function readAddressees(text: string, context: OrderContext): Result<VesselState[]> {
  const vessels = new Set<VesselState>();
  let ship = '';
  for (const item of text.split(/ ?[,;] ?/)) {
    let names = [item];
    const salvo = vesselsCalled(context, item).length === 0 && SALVO.exec(unquoted(item));
    if (salvo && (salvo[1] || ship)) {
      const labels = labelsOf(salvo.slice(2));
      if (!labels.ok) return labels;
      const carrier = salvo[1] || ship;
      names = labels.value.map((label) => `${carrier} ${label}`);
    }
    for (const name of names) {
      const vessel = oneVessel(context, name);
      if (!vessel.ok) return vessel;
      vessels.add(vessel.value);
      ship = vessel.value.ship ?? vessel.value.name;
    }
  }
  return ok([...vessels]);
}
