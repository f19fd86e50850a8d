import { contactKey, isContactName, listed, nameKey } from '../names';
import { done, ok, refuse, type Result } from '../result';
import { Scanner } from '../text/scanner';
import { plainDashes, unquoted } from '../text/tidy';
import { nameAboard } from '../vessels/build';
import { broodOf } from '../vessels/fleet';
import { labelsOf, RUN_PATTERN, vesselsCalled } from './addressees';
import { ORDER_FIGURES, takeFigure } from './order-figures';
import type { Slip } from './slip';

const RUN = new RegExp(`${RUN_PATTERN}(?![\\p{L}\\d])`, 'iuy');
const JOINT = /^(?:(?:[,;+&/]|and ) ?)+/i;
const CLAUSE = /[^,;]*/y;

/** The longest stretch of whole words, from the start of `text`, for which `lookUp` has an answer. */
function longestName<T>(text: string, lookUp: (name: string) => T | undefined): [T, number] | undefined {
  const clause = /^[^,;]{0,130}/.exec(text)?.[0] ?? '';
  for (let end = clause.length; end > 0; end--) {
    if (end < text.length && /[\p{L}\d]/u.test(text.charAt(end))) continue;
    const found = lookUp(clause.slice(0, end));
    if (found !== undefined) return [found, end];
  }
  return undefined;
}

/** How much of `text` names the slip's own ship, by its name or code, before a label such as `T1`. */
function shipPrefix(text: string, { vessel, context }: Slip): number {
  for (const { index } of text.slice(0, 130).matchAll(/[td] ?\d/gi)) {
    if (index > 0 && vesselsCalled(context, text.slice(0, index)).includes(vessel)) return index;
  }
  return 0;
}

/** `T1-T3`, `T1, T2 and D1`, or the same with the ship's name before any of them. */
export function takeRelease(scanner: Scanner, slip: Slip): Result<void> {
  const { vessel, context } = slip;
  const brood = broodOf(context, vessel.name).map(({ name }) => name);
  const labels = brood.map((name) => nameAboard(name, vessel.name));
  const choice = brood.length > 0 ? `${vessel.name} has ${listed(labels)}.` : `${vessel.name} carries nothing.`;
  const release = new Set(slip.card.release);
  for (let first = true; ; first = false) {
    const joint = first ? 0 : (JOINT.exec(scanner.rest)?.[0].length ?? 0);
    const ahead = joint + shipPrefix(scanner.rest.slice(joint), slip);
    if (!new Scanner(scanner.rest.slice(ahead)).peek(RUN)) {
      if (!first) break;
      return refuse('bad-release', `A release is written T1, T1-T3 or D1, but here is ${scanner.found}. ${choice}`);
    }
    scanner.skip(ahead);
    const run = labelsOf(scanner.take(RUN)?.slice(1) ?? []);
    if (!run.ok) return run;
    for (const label of run.value) {
      const name = brood[labels.indexOf(label)];
      if (!name) return refuse('not-carried', `There is no ${label} to release. ${choice}`);
      release.add(name);
    }
  }
  slip.card.release = [...release];
  return done;
}

function contactCalled({ vessel, context }: Slip, name: string): string | undefined {
  const key = contactKey(plainDashes(unquoted(name)));
  return context.contactsOf(vessel.team).find((contact) => contactKey(plainDashes(contact)) === key);
}

/** The contact after a fuse's range, if one is named. */
export function takeFuseContact(scanner: Scanner, slip: Slip): string | undefined {
  const [whole = '', word = ''] = scanner.peek(/(?:(?:on|at|for) )?([^\s,;.!]+)/iy) ?? [];
  const name = plainDashes(unquoted(word));
  if (!isContactName(name)) return undefined;
  scanner.skip(whole.length);
  return contactCalled(slip, name) ?? name;
}

/** A contact or an own vessel, as it is spelt in the game. Only the team's own knowledge is consulted. */
function targetCalled(slip: Slip, name: string): string | undefined {
  const { vessel, context } = slip;
  const own = (called: string) => vesselsCalled(context, called).find(({ team }) => team === vessel.team)?.name;
  const label = /^[td]\d+$/.test(nameKey(name));
  return contactCalled(slip, name) ?? own(name) ?? (label ? own(`${vessel.ship ?? vessel.name} ${name}`) : undefined);
}

const SHOT_ENERGY = /[,!]? ?(?:(?:with|at|for) )?(?:energy |power )?(?=[+\-−–]?\.?\d)/iy;

function takeTarget(scanner: Scanner, slip: Slip): string {
  const known = () => longestName(scanner.rest, (name) => targetCalled(slip, name));
  if (!known()) scanner.take(/(?:(?:at|on) )?(?:contact )?/iy);
  const [target, length] = known() ?? [];
  if (target !== undefined && length !== undefined) {
    scanner.skip(length);
    return target;
  }
  // Passed on as typed, so that a foreign vessel's real name and a name that does not exist are refused alike.
  const typed = (scanner.peek(CLAUSE)?.[0] ?? '')
    .trim()
    .replace(/(?: (?:with )?(?:energy )?\d+(?: energy)?)?[.!]*$/i, '');
  scanner.skip(typed.length);
  return unquoted(typed);
}

function takeShotEnergy(scanner: Scanner): Result<number | undefined> {
  if (!scanner.take(SHOT_ENERGY)) return ok(undefined);
  const energy = takeFigure(scanner, ORDER_FIGURES.shot);
  scanner.take(/energy(?![a-z]| ?\d)/iy);
  return energy;
}

/** What follows `FIRE`. */
export function takeShot(scanner: Scanner, slip: Slip): Result<void> {
  scanner.take(/(?:lasers?(?![\p{L}\d]))?[ !:,]*/iuy);
  const target = takeTarget(scanner, slip);
  if (target === '') return refuse('no-target', 'FIRE LASER! needs a target, as in FIRE LASER! Alpha 6.');
  const energy = takeShotEnergy(scanner);
  if (!energy.ok) return energy;
  const stated = energy.value === undefined ? {} : { energy: energy.value };
  slip.declarations.push({ type: 'fire', vessel: slip.vessel.name, target, ...stated });
  return done;
}
