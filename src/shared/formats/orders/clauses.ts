import { nearestName } from '../../base/core/names';
import { done, refuse, type Result } from '../../base/core/result';
import { SIGN_PATTERN } from '../../base/text/figures';
import { LIMITS } from '../../base/text/limits';
import type { Scanner } from '../../base/text/scanner';
import { plainDashes } from '../../base/text/tidy';
import { listed } from '../../base/text/words';
import { WHOLE_CARD, type Card, type HeadingOrder, type SwingOrder } from '../../model/orders/card';
import { ORDER_FIGURES } from '../../model/orders/figure-bounds';
import { INTENT_CLAUSES } from './intent-clauses';
import { takeFuseContact, takeRelease, takeShot } from './named-clauses';
import { takeFigure } from './order-figures';
import type { Clause, TypingError } from './typing-error';

const word = (pattern: string) => new RegExp(`(?:${pattern})(?![a-z])`, 'iy');
const MAX = word('m|max(?:imum)?|full');
const OFF = word('off|none');
const AUTO = word('auto');
const TORPEDOES = /,? ?torp(?:edo)?e?s?(?: only)?(?![a-z])/iy;
const SECOND_FIGURE = new RegExp(`[,/]? ?(?=${SIGN_PATTERN}\\d)`, 'y');

function write(slip: TypingError, fields: Card): Result<void> {
  Object.assign(slip.card, fields);
  return done;
}

function unwrite(slip: TypingError, field: 'reactor' | 'keep'): Result<void> {
  const { [field]: _dropped, ...rest } = slip.card;
  slip.card = rest;
  slip.erase(field);
  return done;
}

/** A clause of one figure. */
const figure =
  (
    name: keyof typeof ORDER_FIGURES,
    then: (value: number, slip: TypingError, scanner: Scanner) => Result<void>,
  ): Clause =>
  (scanner, slip) => {
    const read = takeFigure(scanner, ORDER_FIGURES[name]);
    return read.ok ? then(read.value, slip, scanner) : read;
  };

const either =
  (pattern: RegExp, then: (slip: TypingError) => Result<void>, otherwise: Clause): Clause =>
  (scanner, slip) =>
    scanner.take(pattern) ? then(slip) : otherwise(scanner, slip);

const mixedTurn = refuse('mixed-turn', 'Give a heading, or left, right, up and down, but not both at once.');

function head(slip: TypingError, heading: HeadingOrder): Result<void> {
  const { turn } = slip.card;
  return turn && 'right' in turn ? mixedTurn : write(slip, { turn: { ...turn, ...heading } });
}

const swing = (axis: keyof SwingOrder, sign: number): Clause =>
  figure('swing', (degrees, slip) => {
    const { turn = { right: 0, up: 0 } } = slip.card;
    return 'right' in turn ? write(slip, { turn: { ...turn, [axis]: sign * degrees + 0 } }) : mixedTurn;
  });

const elevation = figure('elevation', (degrees, slip) => head(slip, { elevation: degrees }));

const heading = figure('bearing', (degrees, slip, scanner) => {
  const read = head(slip, { bearing: degrees % 360 });
  return read.ok && scanner.take(SECOND_FIGURE) ? elevation(scanner, slip) : read;
});

const burnOf = (burn: number | 'max', slip: TypingError) => write(slip, { thrust: { ...slip.card.thrust, burn } });
const burnMax = (slip: TypingError) => burnOf('max', slip);

const helm: Clause = (scanner, slip) => {
  const order = plainDashes(scanner.take(/[^,;]*/y)?.[0] ?? '').trim();
  if (order === '') return refuse('no-helm-order', 'helm needs its orders, as in helm FS3 CS2 +1.');
  if (order.length <= LIMITS.helmLength) return write(slip, { helm: order });
  return refuse('too-long', `A helm order has at most ${LIMITS.helmLength} characters.`);
};

const bare =
  (act: (slip: TypingError) => unknown): Clause =>
  (_scanner, slip) => {
    act(slip);
    return done;
  };

export const CLAUSES = {
  heading,
  bearing: heading,
  elevation,
  left: swing('right', -1),
  right: swing('right', 1),
  up: swing('up', 1),
  down: swing('up', -1),
  burn: either(MAX, burnMax, figure('burn', burnOf)),
  engines: either(
    MAX,
    burnMax,
    figure('engines', (engines, slip) => write(slip, { thrust: { ...slip.card.thrust, engines } })),
  ),
  scan: either(
    OFF,
    (slip) => write(slip, { scan: 0 }),
    figure('scan', (scan, slip) => write(slip, { scan })),
  ),
  reactor: either(
    MAX,
    (slip) => write(slip, { reactor: 'max' }),
    either(
      AUTO,
      (slip) => unwrite(slip, 'reactor'),
      figure('reactor', (reactor, slip) => write(slip, { reactor })),
    ),
  ),
  release: takeRelease,
  guard: either(
    OFF,
    (slip) => write(slip, { guard: 'off' }),
    figure('guard', (range, slip, scanner) =>
      write(slip, { guard: scanner.take(TORPEDOES) ? { range, torpedoes: true } : { range } }),
    ),
  ),
  fuse: either(
    OFF,
    (slip) => write(slip, { fuse: 'off' }),
    figure('fuse', (range, slip, scanner) => {
      const contact = takeFuseContact(scanner, slip);
      return write(slip, { fuse: contact ? { range, contact } : { range } });
    }),
  ),
  helm,
  energy: figure('energy', (claimedEnergy, slip) => write(slip, { claimedEnergy })),
  keep: either(
    OFF,
    (slip) => unwrite(slip, 'keep'),
    (_scanner, slip) => write(slip, { keep: true }),
  ),
  same: bare((slip) => slip.repeat()),
  coast: bare((slip) => slip.erase(...WHOLE_CARD)),
  clear: bare((slip) => slip.clear()),
  ...INTENT_CLAUSES,
  fire: takeShot,
  detonate: bare((slip) => slip.declarations.push({ type: 'detonate', vessel: slip.vessel.name })),
} as const satisfies Record<string, Clause>;

const { left, right, down, burn, engines, scan, reactor, release } = CLAUSES;

const BY_WORD = new Map<string, Clause>([
  ...Object.entries(CLAUSES),
  ...Object.entries({ h: heading, lt: left, rt: right, dn: down, b: burn, e: engines, s: scan, r: reactor }),
  ...Object.entries({ rel: release, el: elevation, engine: engines, reactors: reactor, fuze: CLAUSES.fuse }),
]);

export const isOrderWord = (text: string): boolean => BY_WORD.has(text.toLowerCase());

/** Reads orders to the end of the line. */
export function takeClauses(scanner: Scanner, slip: TypingError): Result<void> {
  for (;;) {
    scanner.take(/(?:[,;!]|\.(?!\d)| )*/y);
    if (scanner.ended) return done;
    const name = scanner.peek(/\p{L}+/uy)?.[0] ?? '';
    const clause = BY_WORD.get(name.toLowerCase());
    if (!clause) return unknownOrder(name, scanner);
    scanner.skip(name.length);
    scanner.take(/[:=]/y);
    const read = clause(scanner, slip);
    if (!read.ok) return read;
  }
}

const USUAL = ['heading', 'left', 'burn', 'scan', 'reactor', 'release', 'FIRE LASER!'];

function unknownOrder(name: string, scanner: Scanner): Result<void> {
  const words = Object.keys(CLAUSES);
  const nearest = name.length > 2 && nearestName(name, words);
  const help = nearest ? `Did you mean ${nearest}?` : `An order starts with a word such as ${listed(USUAL, 'or')}`;
  return refuse('unknown-order', `${scanner.found} is not an order. ${help}`);
}
