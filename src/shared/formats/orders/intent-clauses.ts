import { ok, refuse, type Result } from '../../base/core/result';
import type { Fix } from '../../base/space/direction';
import type { Scanner } from '../../base/text/scanner';
import { FIX_ELEVATION, ORDER_FIGURES } from '../../model/orders/figure-bounds';
import type { OrderDraft } from './order-draft';
import { figureClause, takeFigure } from './order-figures';
import { CARRY_ON, phrase, type Clause, type Phrase } from './phrase';
import { placeCalled, takeKnownName, takeTargetName, takeUnknownName } from './targets';

function takePlace(scanner: Scanner, draft: OrderDraft, example: string): Result<string> {
  const known = takeTargetName(scanner, draft, placeCalled);
  const name = known === undefined ? takeUnknownName(scanner, draft) : ok(known);
  return name.ok && name.value === ''
    ? refuse('no-target', `This order needs a target, as in ${example} Alpha.`)
    : name;
}

function takeFix(scanner: Scanner): Result<Fix> {
  const range = takeFigure(scanner, ORDER_FIGURES.range);
  if (!range.ok) return range;
  scanner.take(/,/y);
  const bearing = takeFigure(scanner, ORDER_FIGURES.bearing);
  if (!bearing.ok) return bearing;
  scanner.take(/,/y);
  const elevation = takeFigure(scanner, FIX_ELEVATION);
  return elevation.ok
    ? ok({ range: range.value, bearing: bearing.value % 360, elevation: elevation.value })
    : elevation;
}

const toward =
  (type: 'intercept' | 'match' | 'evade' | 'goto'): Clause =>
  (scanner, draft) => {
    const target = takePlace(scanner, draft, type);
    return target.ok ? draft.write({ intent: { type, target: target.value } }) : target;
  };

const keepRange = figureClause('range', 'of|at|to', (range, draft, scanner) => {
  scanner.take(/(?:from|to|of|on|with) /iy);
  const target = takePlace(scanner, draft, 'range 80');
  return target.ok ? draft.write({ intent: { type: 'range', range, target: target.value } }) : target;
});

const goTo: Clause = (scanner, draft, said) => {
  if (!scanner.peek(/\d[\d.]* ?k?[, ] ?\d/iy)) return toward('goto')(scanner, draft, said);
  const target = takeKnownName(scanner, draft, placeCalled);
  const fix = target === undefined ? takeFix(scanner) : ok(target);
  return fix.ok ? draft.write({ intent: { type: 'goto', target: fix.value } }) : fix;
};

/** Orders for the navigator. */
export const INTENT_PHRASES: readonly Phrase[] = [
  phrase('intercept(?:s|ing)?', toward('intercept')),
  phrase('match(?:es|ing)?(?: (?:vectors?|velocity)(?: with| to| of)?| with)?', toward('match')),
  phrase('evad(?:es?|ing)', toward('evade')),
  phrase(`range|(?!keep range)${CARRY_ON} (?:an? |the )?range|(?:close|open)s? (?:the )?(?:range )?to`, keepRange),
  phrase('goto|(?:go|goes|fly|flies) to', goTo),
  phrase('(?:(?:runs?|running|stays?) )?silent(?: running)?', (_scanner, draft) =>
    draft.write({ intent: { type: 'silent' } }),
  ),
  phrase('manual(?: control)?', (_scanner, draft) => draft.write({ intent: 'off' })),
];
