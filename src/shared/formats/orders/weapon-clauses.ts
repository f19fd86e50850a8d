import { done, ok, refuse, type Result } from '../../base/core/result';
import type { Scanner } from '../../base/text/scanner';
import { plainDashes, unquoted } from '../../base/text/tidy';
import { isContactName } from '../../model/names/contact-names';
import { ORDER_FIGURES } from '../../model/orders/figure-bounds';
import { WEAPON_CRIES } from '../../model/orders/order-text';
import { findVessel } from '../../model/vessels/fleet';
import { KIND_PATTERN } from './addressees';
import { skipEnergyUnit } from './energy-clauses';
import { opensNextOrder } from './figure-first';
import type { OrderDraft } from './order-draft';
import { ENERGY_PATTERN, FIGURE_PATTERN, figureClause, takeFigure } from './order-figures';
import { askWhich, DO_NOT, either, OFF, phrase, words, type Clause, type Phrase } from './phrase';
import { takeLabels } from './release-clause';
import { contactCalled, takeTargetName, takeUnknownName, targetCalled } from './targets';

const RANGE_LINKS = 'at|to|out|of|for|within|range|is|set';
const TORPEDOES = words(`,? ?\\(?(?:(?:against|for|vs\\.?|on|only) ){0,2}torp(?:edo)?e?s?(?: only)?(?! ?:| [td]\\d)`);

const guardOff: Clause = (_scanner, draft) => draft.write({ guard: 'off' });
const guardAt = (torpedoes: boolean) =>
  figureClause('guard', RANGE_LINKS, (range, draft, scanner) =>
    draft.write({ guard: torpedoes || scanner.take(TORPEDOES) ? { range, torpedoes: true } : { range } }),
  );
export const guard = either(OFF, guardOff, either(TORPEDOES, guardAt(true), guardAt(false)));

function takeFuseContact(scanner: Scanner, draft: OrderDraft): string | undefined {
  const ahead = /(?:, ?)?(?:(?:on|at|for|of|from|against) )?(?:contact )?([^\s,;.!)]+)/iy;
  const [whole = '', word = ''] = scanner.peek(ahead) ?? [];
  const name = plainDashes(unquoted(word));
  if (!isContactName(name)) return undefined;
  scanner.skip(whole.length);
  return contactCalled(draft, name) ?? name;
}

const fuseOff: Clause = (_scanner, draft) => draft.write({ fuse: 'off' });
const fuseAt = figureClause('fuse', RANGE_LINKS, (range, draft, scanner) => {
  const contact = takeFuseContact(scanner, draft);
  return draft.write({ fuse: contact ? { range, contact } : { range } });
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

function takeTarget(scanner: Scanner, draft: OrderDraft): Result<string> {
  let known = takeTargetName(scanner, draft, targetCalled);
  if (known === undefined && scanner.take(/(?:(?:at|on|against|upon)\b|@|->|→):? ?/iy)) {
    known = takeTargetName(scanner, draft, targetCalled);
  }
  // A name with a colon after it starts that vessel's own orders.
  if (known !== undefined) return ok(scanner.peek(/:/y) ? '' : known);
  return takeUnknownName(scanner, draft, TYPED_ENERGY);
}

const shot: Clause = (scanner, draft) => {
  scanner.take(/[ !:,]*/y);
  const early = takeShotEnergy(scanner, ENERGY_BEFORE_TARGET);
  if (!early.ok) return early;
  const target = takeTarget(scanner, draft);
  if (!target.ok) return target;
  if (target.value === '') return refuse('no-target', 'FIRE LASER! needs a target, as in FIRE LASER! Alpha 6.');
  if (scanner.peek(FULL_POWER)) return refuse('not-a-number', "Give the shot's energy, as in FIRE LASER! Alpha 6.");
  const energy = early.value === undefined ? takeShotEnergy(scanner, BEFORE_ENERGY) : early;
  if (!energy.ok) return energy;
  const stated = energy.value === undefined ? {} : { energy: energy.value };
  draft.declarations.push({ type: 'fire', vessel: draft.vessel.name, target: target.value, ...stated });
  return done;
};

const ANY_TORPEDO = words(`(?:(?:an?|the|all|our|${FIGURE_PATTERN}) )?${KIND_PATTERN}`);

/** With no laser named, `fire T1` may be a launch, a detonation, or a shot at the team's own torpedo. */
const bareFire: Clause = (scanner, draft, said) => {
  const { vessel, context } = draft;
  const labels = takeLabels(scanner, draft);
  if (!labels.ok) return labels;
  const [label] = labels.value;
  if (label === undefined) {
    const unnamed = scanner.take(ANY_TORPEDO)?.[0];
    return unnamed ? askWhich(scanner, said, [`release ${unnamed}`]) : shot(scanner, draft, said);
  }
  const target = findVessel(context, `${vessel.ship ?? vessel.name} ${label}`);
  const run = labels.value.join(' ');
  if (!target || target.status === 'carried') return askWhich(scanner, said, [`release ${run}`]);
  const blast = target.kind === 'torpedo' ? [`detonate ${run}`] : [];
  return askWhich(scanner, said, [...blast, `${WEAPON_CRIES.fire} ${label}`]);
};

const detonate: Clause = (scanner, draft) => {
  const { name } = draft.vessel;
  const labels = draft.vessel.kind === 'ship' ? takeLabels(scanner, draft) : ok([]);
  if (!labels.ok) return labels;
  const torpedoes = labels.value.length > 0 ? labels.value.map((label) => `${name} ${label}`) : [name];
  for (const vessel of torpedoes) draft.declarations.push({ type: 'detonate', vessel });
  return done;
};

/** A range makes it a standing order, which is not the same as a blast here and now. */
const detonateWithin = figureClause('fuse', RANGE_LINKS, (range, _draft, scanner, said) =>
  askWhich(scanner, said, [`fuse ${range}`]),
);

const holdFire: Clause = (scanner, draft, said) => {
  const { vessel } = draft;
  const standing = [vessel.card?.guard ?? vessel.guard, vessel.card?.fuse ?? vessel.fuse];
  const armed = ['guard off', 'fuse off'].filter((_, index) => standing[index] && standing[index] !== 'off');
  if (armed.length > 0) return askWhich(scanner, said, armed);
  draft.holdsFire = true;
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
