import { done, ok, refuse, type Result } from '../../base/core/result';
import { Scanner } from '../../base/text/scanner';
import { plainDashes, unquoted } from '../../base/text/tidy';
import { listed } from '../../base/text/words';
import { isContactName } from '../../model/names/contact-names';
import { nameAboard } from '../../model/names/vessel-names';
import { ORDER_FIGURES } from '../../model/orders/figure-bounds';
import { dronesAndTorpedoesOf } from '../../model/vessels/fleet';
import { labelsOf, RUN_PATTERN, vesselsCalled } from './addressees';
import { takeFigure } from './order-figures';
import { contactCalled, longestName, takeKnownName, takeTypedName, targetCalled } from './targets';
import type { TypingError } from './typing-error';

const RUN = new RegExp(`${RUN_PATTERN}(?![\\p{L}\\d])`, 'iuy');
const JOINT = /^(?:(?:[,;+&/]|and ) ?)+/i;

const startsWithRun = (text: string): boolean => new Scanner(text).peek(RUN) !== undefined;

/** How much of `text` names the slip's own ship, by its name or code, before a label such as `T1`. */
function shipPrefix(text: string, slip: TypingError): number {
  const { vessel, context } = slip;
  if (startsWithRun(text)) return 0;
  for (const { index } of text.slice(0, longestName(slip)).matchAll(/[td] ?\d/gi)) {
    if (index > 0 && vesselsCalled(context, text.slice(0, index)).includes(vessel)) return index;
  }
  return 0;
}

/** `T1-T3`, `T1, T2 and D1`, or the same with the ship's name before any of them. */
export function takeRelease(scanner: Scanner, slip: TypingError): Result<void> {
  const { vessel, context } = slip;
  const brood = dronesAndTorpedoesOf(context, vessel.name).map(({ name }) => name);
  const labels = brood.map((name) => nameAboard(name, vessel.name));
  const choice = brood.length > 0 ? `${vessel.name} has ${listed(labels)}.` : `${vessel.name} carries nothing.`;
  const release = new Set(slip.card.release);
  for (let first = true; ; first = false) {
    const joint = first ? 0 : (JOINT.exec(scanner.rest)?.[0].length ?? 0);
    const ahead = joint + shipPrefix(scanner.rest.slice(joint), slip);
    if (!startsWithRun(scanner.rest.slice(ahead))) {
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

/** The contact after a fuse's range, if one is named. */
export function takeFuseContact(scanner: Scanner, slip: TypingError): string | undefined {
  const [whole = '', word = ''] = scanner.peek(/(?:(?:on|at|for) )?([^\s,;.!]+)/iy) ?? [];
  const name = plainDashes(unquoted(word));
  if (!isContactName(name)) return undefined;
  scanner.skip(whole.length);
  return contactCalled(slip, name) ?? name;
}

const SHOT_ENERGY = /[,!]? ?(?:(?:with|at|for) )?(?:energy |power )?(?=[+\-−–]?\.?\d)/iy;

function takeTarget(scanner: Scanner, slip: TypingError): string {
  const known = takeKnownName(scanner, slip, targetCalled);
  if (known !== undefined) return known;
  scanner.take(/(?:(?:at|on) )?(?:contact )?/iy);
  const stated = /(?: (?:(?:with|at|for) )?(?:energy )?\d+(?: energy)?)?[.!]?$/i;
  return takeKnownName(scanner, slip, targetCalled) ?? takeTypedName(scanner, stated);
}

function takeShotEnergy(scanner: Scanner): Result<number | undefined> {
  if (!scanner.take(SHOT_ENERGY)) return ok(undefined);
  const energy = takeFigure(scanner, ORDER_FIGURES.shot);
  scanner.take(/energy(?![a-z]| ?\d)/iy);
  return energy;
}

/** What follows `FIRE`. */
export function takeShot(scanner: Scanner, slip: TypingError): Result<void> {
  scanner.take(/(?:lasers?(?![\p{L}\d]))?[ !:,]*/iuy);
  const target = takeTarget(scanner, slip);
  if (target === '') return refuse('no-target', 'FIRE LASER! needs a target, as in FIRE LASER! Alpha 6.');
  const energy = takeShotEnergy(scanner);
  if (!energy.ok) return energy;
  const stated = energy.value === undefined ? {} : { energy: energy.value };
  slip.declarations.push({ type: 'fire', vessel: slip.vessel.name, target, ...stated });
  return done;
}
