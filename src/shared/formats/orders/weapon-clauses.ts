import { done, ok, refuse, type Result } from '../../base/core/result';
import { Scanner } from '../../base/text/scanner';
import { plainDashes, unquoted } from '../../base/text/tidy';
import { listed } from '../../base/text/words';
import { isContactName } from '../../model/names/contact-names';
import { nameAboard } from '../../model/names/vessel-names';
import { ORDER_FIGURES } from '../../model/orders/figure-bounds';
import { WEAPON_CRIES } from '../../model/orders/order-text';
import { aboard, dronesAndTorpedoesOf, findVessel } from '../../model/vessels/fleet';
import { KIND_PATTERN, labelsOf, RUN_PATTERN, vesselsCalled } from './addressees';
import { skipEnergyUnit } from './energy-clauses';
import type { OrderBuilder } from './order-builder';
import {
  askWhich,
  DO_NOT,
  either,
  ENERGY_PATTERN,
  FIGURE_PATTERN,
  figureClause,
  OFF,
  opensNextOrder,
  phrase,
  takeFigure,
  words,
  type Clause,
  type Phrase,
} from './phrases';
import { contactCalled, longestName, takeTargetName, takeUnknownName, targetCalled } from './targets';

const RUN = new RegExp(`${RUN_PATTERN}(?![\\p{L}\\d])`, 'iuy');
const JOINT = /^(?:(?:[,;+&/]|and ) ?)+/i;
const KIND = new RegExp(`(?:(?:the|our|both) )?(${KIND_PATTERN})(?: ?(?:#|no\\.?|number))?:? ?(?=[td]? ?\\d)`, 'iy');
/** After `torpedoes 1`, a bare number continues the list, unless it is the figure of another order. */
const NUMBERS = /(\d+(?: ?(?:[-–]|to) ?\d+)?)(?= ?(?:[,;!&+)]|\.(?!\d)|and\b|$))/iy;
const FIRST_NUMBERS = /(\d+(?: ?(?:[-–]|to) ?\d+)?)(?![\p{L}\d°]|\.\d)/iuy;

/** How much of `text` names the builder's own ship, by its name or code, before a label such as `T1`. */
function shipPrefix(text: string, builder: OrderBuilder): number {
  const { vessel, context } = builder;
  if (new Scanner(text).peek(RUN)) return 0;
  for (const { index } of text.slice(0, longestName(builder)).matchAll(/[td] ?\d/gi)) {
    if (index > 0 && vesselsCalled(context, text.slice(0, index)).includes(vessel)) return index;
  }
  return 0;
}

/** It gives a `letter` where the kind was a word and the number stood bare, as in `torpedo 2`. */
function itemAt(text: string, builder: OrderBuilder, earlierLetter: string | undefined) {
  const scanner = new Scanner(text);
  const kind = scanner.take(KIND)?.[1]?.charAt(0);
  scanner.skip(shipPrefix(scanner.rest, builder));
  const run = scanner.take(RUN);
  if (run) return { labels: labelsOf(run.slice(1)), rest: scanner.rest };
  const letter = kind ?? earlierLetter;
  const numbers = letter && scanner.take(kind ? FIRST_NUMBERS : NUMBERS)?.[1];
  const spelt = numbers && new Scanner(`${letter}${numbers}`).take(RUN);
  return spelt ? { labels: labelsOf(spelt.slice(1)), rest: scanner.rest, letter } : undefined;
}

/** What follows a label when it starts that vessel's own orders. */
const OWN_ORDERS = /^(?::|(?:will|to|(?:burn|turn|head|accelerate|intercept|scan|coast|detonate)s)\b)/i;

/** Takes `T1-T3`, `T1, T2 and D1` or `torpedoes 1 and 2`, with or without the ship's name. There may be none. */
function takeLabels(scanner: Scanner, builder: OrderBuilder): Result<string[]> {
  const labels: string[] = [];
  let letter: string | undefined;
  for (;;) {
    const joint = labels.length > 0 ? (JOINT.exec(scanner.rest)?.[0].length ?? 0) : 0;
    const item = itemAt(scanner.rest.slice(joint), builder, letter);
    if (!item) break;
    if (!item.labels.ok) return item.labels;
    const isRepeat = item.labels.value.some((label) => labels.includes(label));
    if (labels.length > 0 && (OWN_ORDERS.test(item.rest) || (isRepeat && /^[\p{L}-]/u.test(item.rest)))) break;
    labels.push(...item.labels.value);
    letter = item.letter;
    scanner.skip(scanner.rest.length - item.rest.length);
  }
  return ok(labels);
}

const UNNAMED = words(
  `(?:(all|both|an?|${FIGURE_PATTERN}) )?(?:of )?(?:the |our |its )?(?:remaining )?(${KIND_PATTERN})|(all|everything)`,
);
const COUNTS: Record<string, number> = { a: 1, an: 1, one: 1, two: 2, both: 2, three: 3, four: 4 };

/** `release the drone` and `release all torpedoes` say which. `release a torpedo` asks, where there are several. */
function takeUnnamed(scanner: Scanner, builder: OrderBuilder, said: string): Result<string[]> {
  const [found, amount = '', kind = '', everything] = scanner.take(UNNAMED) ?? [];
  const { name } = builder.vessel;
  const labels = aboard(builder.context, name)
    .map((carried) => nameAboard(carried.name, name))
    .filter((label) => found && label.startsWith(kind.charAt(0).toUpperCase()));
  const isAll = everything !== undefined || /^all$/i.test(amount);
  const stated = COUNTS[amount.toLowerCase()] ?? Number(amount);
  const count = isAll || (!stated && /s$/i.test(kind)) ? labels.length : stated || 1;
  if (count > labels.length) return ok([]);
  if (count === labels.length && (isAll || stated || count < 2)) return ok(labels);
  const readings = count === 1 ? labels.slice(0, 4) : [labels.slice(0, count).join(' ')];
  return askWhich(
    scanner,
    said,
    readings.map((reading) => `release ${reading}`),
  );
}

/** After a release, these words start orders that are probably meant for what is released. */
const FOR_THE_RELEASED = /\(|(?:with|on|at|to|towards?|will|which|it|they|burning|(?:burn|head|turn)s)\b/iy;
const NOTHING = words('none|nothing|no(?= ?(?:[,;.!]|$))');

export const release: Clause = (scanner, builder, said) => {
  const { vessel, context } = builder;
  if (scanner.take(NOTHING)) return builder.unwrite('release');
  const names = dronesAndTorpedoesOf(context, vessel.name).map(({ name }) => name);
  const known = names.map((name) => nameAboard(name, vessel.name));
  const choice = names.length > 0 ? `${vessel.name} has ${listed(known)}.` : `${vessel.name} carries nothing.`;
  const { found } = scanner;
  let labels = takeLabels(scanner, builder);
  if (labels.ok && labels.value.length === 0) labels = takeUnnamed(scanner, builder, said);
  if (!labels.ok) return labels;
  const [first] = labels.value;
  if (!first) return refuse('bad-release', `A release is written T1, T1-T3 or D1, but here is ${found}. ${choice}`);
  const missing = labels.value.find((label) => !known.includes(label));
  if (missing) return refuse('not-carried', `There is no ${missing} to release. ${choice}`);
  const released = labels.value.flatMap((label) => names[known.indexOf(label)] ?? []);
  builder.write({ release: [...new Set([...(builder.card.release ?? []), ...released])] });
  if (!scanner.peek(FOR_THE_RELEASED)) return done;
  const example = `${vessel.name} ${first}: intercept Alpha`;
  return refuse('in-doubt', `Orders for what is released go after its own name, as in "${example}".`);
};

const RELEASE = '(?:releas(?:es?|ing)|launch(?:es|ing)?|deploy(?:s|ing)?|drops?)';

export const RELEASE_PHRASES: readonly Phrase[] = [
  phrase(`rel|${RELEASE}`, release),
  phrase(`(?:no|${DO_NOT}) ${RELEASE}(?: anything)?`, (_scanner, builder) => builder.unwrite('release')),
];

const RANGE_LINKS = 'at|to|out|of|for|within|range|is|set';
const TORPEDOES = words(`,? ?\\(?(?:(?:against|for|vs\\.?|on|only) ){0,2}torp(?:edo)?e?s?(?: only)?(?! ?:| [td]\\d)`);

const guardOff: Clause = (_scanner, builder) => builder.write({ guard: 'off' });
const guardAt = (torpedoes: boolean) =>
  figureClause('guard', RANGE_LINKS, (range, builder, scanner) =>
    builder.write({ guard: torpedoes || scanner.take(TORPEDOES) ? { range, torpedoes: true } : { range } }),
  );
export const guard = either(OFF, guardOff, either(TORPEDOES, guardAt(true), guardAt(false)));

const FUSE_LINK = /(?:on|at|for|of|from|against) /iy;

/** A contact with a transponder goes by its real name, which in Control's typing may instead begin that vessel's orders. */
function takeRealName(scanner: Scanner, builder: OrderBuilder): string | undefined {
  const ahead = new Scanner(scanner.rest);
  const afterComma = Boolean(ahead.take(/, ?/y));
  const name =
    takeTargetName(ahead, builder, contactCalled) ??
    (ahead.take(FUSE_LINK) && takeTargetName(ahead, builder, contactCalled));
  const endsClause = /^ ?(?:[,;.!)]|$)/.test(ahead.rest);
  if (!name || isContactName(name) || /^[^,;]*:/.test(ahead.rest) || (afterComma && !endsClause)) return undefined;
  scanner.skip(scanner.rest.length - ahead.rest.length);
  return name;
}

function takeFuseContact(scanner: Scanner, builder: OrderBuilder): string | undefined {
  const real = takeRealName(scanner, builder);
  if (real) return real;
  const ahead = new RegExp(`(?:, ?)?(?:${FUSE_LINK.source})?(?:contact )?([^\\s,;.!)]+)`, 'iy');
  const [whole = '', word = ''] = scanner.peek(ahead) ?? [];
  const name = plainDashes(unquoted(word));
  if (!isContactName(name)) return undefined;
  scanner.skip(whole.length);
  return contactCalled(builder, name) ?? name;
}

const fuseOff: Clause = (_scanner, builder) => builder.write({ fuse: 'off' });
const fuseAt = figureClause('fuse', RANGE_LINKS, (range, builder, scanner) => {
  const contact = takeFuseContact(scanner, builder);
  return builder.write({ fuse: contact ? { range, contact } : { range } });
});
export const fuse = either(OFF, fuseOff, fuseAt);

const BEFORE_ENERGY = new RegExp(
  `[,!]? ?\\(?(?:(?:with|at|for|using) )?(?:(?:energy|power)[:=]? ?)?(?=[+\\-−–]?${FIGURE_PATTERN})`,
  'iy',
);
const ENERGY_BEFORE_TARGET = new RegExp(
  `\\(?(?:with |using )?(?=${FIGURE_PATTERN} ?${ENERGY_PATTERN}\\)? (?:at|on) )`,
  'iy',
);
const TYPED_ENERGY = /(?: (?:(?:with|at|for) )?(?:energy )?\d+(?: energy)?)?[.!]?$/i;
const FULL_POWER = words(',? ?(?:(?:at|with|on) )?(?:full|max(?:imum)?)(?: (?:power|energy))(?! (?:to|for) )');

function takeShotEnergy(scanner: Scanner, before: RegExp): Result<number | undefined> {
  const link = scanner.peek(before)?.[0];
  if (link === undefined || opensNextOrder(scanner.rest.slice(link.length))) return ok(undefined);
  scanner.skip(link.length);
  const energy = takeFigure(scanner, ORDER_FIGURES.shot);
  skipEnergyUnit(scanner);
  scanner.take(/\)/y);
  return energy;
}

function takeTarget(scanner: Scanner, builder: OrderBuilder): Result<string> {
  let known = takeTargetName(scanner, builder, targetCalled);
  if (known === undefined && scanner.take(/(?:(?:at|on|against|upon)\b|@|->|→):? ?/iy)) {
    known = takeTargetName(scanner, builder, targetCalled);
  }
  // A name with a colon after it starts that vessel's own orders.
  if (known !== undefined) return ok(scanner.peek(/:/y) ? '' : known);
  return takeUnknownName(scanner, builder, TYPED_ENERGY);
}

const shot: Clause = (scanner, builder) => {
  scanner.take(/[ !:,]*/y);
  const early = takeShotEnergy(scanner, ENERGY_BEFORE_TARGET);
  if (!early.ok) return early;
  const target = takeTarget(scanner, builder);
  if (!target.ok) return target;
  if (target.value === '') return refuse('no-target', 'FIRE LASER! needs a target, as in FIRE LASER! Alpha 6.');
  if (scanner.peek(FULL_POWER)) return refuse('not-a-number', "Give the shot's energy, as in FIRE LASER! Alpha 6.");
  const energy = early.value === undefined ? takeShotEnergy(scanner, BEFORE_ENERGY) : early;
  if (!energy.ok) return energy;
  const stated = energy.value === undefined ? {} : { energy: energy.value };
  builder.declarations.push({ type: 'fire', vessel: builder.vessel.name, target: target.value, ...stated });
  return done;
};

const ANY_TORPEDO = words(`(?:(?:an?|the|all|our|${FIGURE_PATTERN}) )?${KIND_PATTERN}`);

/** With no laser named, `fire T1` may be a launch, a detonation, or a shot at the team's own torpedo. */
const bareFire: Clause = (scanner, builder, said) => {
  const { vessel, context } = builder;
  const labels = takeLabels(scanner, builder);
  if (!labels.ok) return labels;
  const [label] = labels.value;
  if (label === undefined) {
    const unnamed = scanner.take(ANY_TORPEDO)?.[0];
    return unnamed ? askWhich(scanner, said, [`release ${unnamed}`]) : shot(scanner, builder, said);
  }
  const target = findVessel(context, `${vessel.ship ?? vessel.name} ${label}`);
  const run = labels.value.join(' ');
  if (!target || target.status === 'carried') return askWhich(scanner, said, [`release ${run}`]);
  const blast = target.kind === 'torpedo' ? [`detonate ${run}`] : [];
  return askWhich(scanner, said, [...blast, `${WEAPON_CRIES.fire} ${label}`]);
};

const detonate: Clause = (scanner, builder) => {
  const { name } = builder.vessel;
  const labels = builder.vessel.kind === 'ship' ? takeLabels(scanner, builder) : ok([]);
  if (!labels.ok) return labels;
  const torpedoes = labels.value.length > 0 ? labels.value.map((label) => `${name} ${label}`) : [name];
  for (const vessel of torpedoes) builder.declarations.push({ type: 'detonate', vessel });
  return done;
};

/** A range makes it a standing order, which is not the same as a blast here and now. */
const detonateWithin = figureClause('fuse', RANGE_LINKS, (range, _builder, scanner, said) =>
  askWhich(scanner, said, [`fuse ${range}`]),
);

const holdFire: Clause = (scanner, builder, said) => {
  const { vessel } = builder;
  const standing = [vessel.card?.guard ?? vessel.guard, vessel.card?.fuse ?? vessel.fuse];
  const armed = ['guard off', 'fuse off'].filter((_, index) => standing[index] && standing[index] !== 'off');
  if (armed.length > 0) return askWhich(scanner, said, armed);
  builder.holdsFire = true;
  return done;
};

const FIRE = '(?:fir(?:es?|ing)|shoot(?:s|ing)?)';

export const WEAPON_PHRASES: readonly Phrase[] = [
  phrase('guard(?:s|ing)?', guard),
  phrase('no guard|(?:cancel|drop|stop) guard(?:ing)?', guardOff),
  phrase('fu[sz]e[ds]?', fuse),
  phrase('no fu[sz]e|(?:cancel|disarm) fu[sz]e', fuseOff),
  phrase(`(?:${FIRE} (?:(?:the|our|its|an?|one) )?)?la[sz]ers?(?!\\d)|opens? fire`, shot),
  phrase(FIRE, bareFire),
  phrase('detonat(?:es?|ing)', detonate),
  phrase('detonates?(?= (?:at|within) \\d)', detonateWithin),
  phrase(
    `hold(?:s|ing)? (?:(?:our|your|its) )?fire|no (?:shots?|firing|lasers?)|(?:lasers?|fire): ?(?:none|no)|${DO_NOT} (?:${FIRE}|detonate)`,
    holdFire,
  ),
];
