import { done, ok, refuse, type Result } from '../../base/core/result';
import type { Fix } from '../../base/space/direction';
import type { Scanner } from '../../base/text/scanner';
import type { Intent } from '../../model/orders/card';
import { FIX_ELEVATION, ORDER_FIGURES } from '../../model/orders/figure-bounds';
import { takeFigure } from './order-figures';
import { placeCalled, takeKnownName, takeTypedName } from './targets';
import type { Clause, TypingError } from './typing-error';

function takePlace(scanner: Scanner, slip: TypingError, example: string): Result<string> {
  const name = takeKnownName(scanner, slip, placeCalled) ?? takeTypedName(scanner);
  return name === '' ? refuse('no-target', `This order needs a target, as in ${example} Alpha.`) : ok(name);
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

function intend(slip: TypingError, intent: Intent | 'off'): Result<void> {
  slip.card.intent = intent;
  return done;
}

const toward =
  (type: 'intercept' | 'match' | 'evade' | 'goto'): Clause =>
  (scanner, slip) => {
    const target = takePlace(scanner, slip, type);
    return target.ok ? intend(slip, { type, target: target.value }) : target;
  };

/** Orders for the navigator. */
export const INTENT_CLAUSES = {
  intercept: toward('intercept'),
  match: toward('match'),
  evade: toward('evade'),
  range(scanner, slip) {
    const range = takeFigure(scanner, ORDER_FIGURES.range);
    if (!range.ok) return range;
    scanner.take(/(?:from|to) /iy);
    const target = takePlace(scanner, slip, 'range 80');
    return target.ok ? intend(slip, { type: 'range', range: range.value, target: target.value }) : target;
  },
  goto(scanner, slip) {
    if (!scanner.peek(/\d[\d.]* ?k?[, ] ?\d/iy)) return toward('goto')(scanner, slip);
    const target = takeKnownName(scanner, slip, placeCalled);
    const fix = target === undefined ? takeFix(scanner) : ok(target);
    return fix.ok ? intend(slip, { type: 'goto', target: fix.value }) : fix;
  },
  silent: (_scanner, slip) => intend(slip, { type: 'silent' }),
  manual: (_scanner, slip) => intend(slip, 'off'),
} as const satisfies Record<string, Clause>;
