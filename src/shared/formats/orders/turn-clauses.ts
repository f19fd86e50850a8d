import { refuse, type Result } from '../../base/core/result';
import { SIGN_PATTERN, UNIT_PATTERNS } from '../../base/text/figures';
import { LIMITS } from '../../base/text/limits';
import { plainDashes } from '../../base/text/tidy';
import type { HeadingOrder, SwingOrder } from '../../model/orders/card';
import { opensNextOrder } from './figure-first';
import type { OrderDraft } from './order-draft';
import { FIGURE_PATTERN, figureClause } from './order-figures';
import {
  ambiguous,
  askWhich,
  CARRY_ON,
  DO_NOT,
  either,
  phrase,
  sayNothing,
  words,
  type Clause,
  type Phrase,
} from './phrase';

const mixedTurn = refuse('mixed-turn', 'Give a heading, or left, right, up and down, but not both at once.');

function head(draft: OrderDraft, heading: HeadingOrder): Result<void> {
  const { turn } = draft.steering;
  return turn && 'right' in turn ? mixedTurn : draft.write({ turn: { ...turn, ...heading } });
}

const swing = (axis: keyof SwingOrder, sign: number): Clause =>
  figureClause('swing', 'by|of|turn', (degrees, draft) => {
    const { turn = { right: 0, up: 0 } } = draft.steering;
    return 'right' in turn ? draft.write({ turn: { ...turn, [axis]: sign * degrees + 0 } }) : mixedTurn;
  });

const noTurn: Clause = (_scanner, draft) => draft.unwrite('turn');
const UNCHANGED = words('unchanged|(?:stays )?(?:the )?same|as is|no change|none|steady');
const TO = 'to|of|at|is|now|will be';

const toElevation = figureClause('elevation', TO, (degrees, draft) => head(draft, { elevation: degrees }));
export const elevation = either(UNCHANGED, sayNothing, toElevation);

const BEFORE_ELEVATION = new RegExp(`(?:[,/]|mark|(?:by|and|at) (?=[+\\-−–]))? ?(?=${SIGN_PATTERN}\\d)`, 'iy');
const COMPASS = ['north', 'northeast', 'east', 'southeast', 'south', 'southwest', 'west', 'northwest'];
const COMPASS_POINT = '(?:to )?(?:the |due )?((?:north|south)(?:[ \\-]?(?:east|west))?|east|west)';
const TO_COMPASS_POINT = words(COMPASS_POINT);

const toBearing = figureClause('bearing', `${TO}|bearing|heading`, (degrees, draft, scanner, said) => {
  const read = head(draft, { bearing: degrees % 360 });
  const gap = scanner.peek(BEFORE_ELEVATION)?.[0];
  if (!read.ok || gap === undefined || opensNextOrder(scanner.rest.slice(gap.length))) return read;
  scanner.skip(gap.length);
  return toElevation(scanner, draft, said);
});

export const heading: Clause = (scanner, draft, said) => {
  const point = scanner.take(TO_COMPASS_POINT)?.[1]?.toLowerCase().replace(/[ -]/, '');
  if (point) return head(draft, { bearing: 45 * COMPASS.indexOf(point) });
  return either(UNCHANGED, noTurn, toBearing)(scanner, draft, said);
};

export const helm: Clause = (scanner, draft) => {
  const order = plainDashes(scanner.take(/[^,;]*/y)?.[0] ?? '').replace(/\.? ?$/, '');
  if (order === '') return refuse('no-helm-order', 'helm needs its orders, as in helm FS3 CS2 +1.');
  if (order.length <= LIMITS.helmLength) return draft.write({ helm: order });
  return refuse('too-long', `A helm order has at most ${LIMITS.helmLength} characters.`);
};

const TURN = '(?:turn|rotat|com|steer|swing|yaw|veer|point|pitch|head|fac|nos)(?:e|es|s|ing)?';
const COURSE = '(?:heading|course|bearing)';
const SIDE = '(?:left|right|port|starboard)';
const SWING = `(?:by )?(?:${FIGURE_PATTERN}${UNIT_PATTERNS.degrees} ?)?(?:to (?:the )?)?(?:${SIDE}|up|down)\\b`;
const OUR = '(?:(?:the|our|its) )?(?:(?:current|present|same) )?';
const HELM_STEP = '(?:(?:[FC][PS]|[MR]D|T[PS]|F) ?\\d|X ?\\d+@\\d|Q ?(?:D ?\\d|@\\d|F[PS]))';

/** `turn 30` and `pitch -10` say neither which way, nor whether the figure is a change or a heading. */
const bareTurn = figureClause('swing', 'by', (degrees, _draft, scanner, said) =>
  askWhich(scanner, said, [`left ${degrees}`, `right ${degrees}`, `heading ${degrees}`]),
);
const barePitch = figureClause('elevation', 'by', (degrees, _draft, scanner, said) =>
  askWhich(scanner, said, [`${degrees < 0 ? 'down' : 'up'} ${Math.abs(degrees)}`, `elevation ${degrees}`]),
);

export const TURN_PHRASES: readonly Phrase[] = [
  // These only lead into the words after them. `heading 95 left 5` is two orders.
  phrase(`(?:${TURN}|thrusters?)(?=:? ${SWING})(?::? by)?|${TURN} to(?= elevation)`, sayNothing),
  phrase(`${COURSE}(?=:? ${SWING})(?!:? \\d+\\D{1,20} \\d)(?::? by)?|${COURSE}(?= ${SWING},)`, sayNothing),
  phrase(`h|hdg|brg|${COURSE}|azimuth|(?:head|steer|face)s?|(?:come|turn)s? about to`, heading),
  phrase(
    `(?!pitch)${TURN} (?:${SIDE} )?(?:on ?)?to(?: face)?(?: an?)?(?: new)?(?! (?:the )?${SIDE}| elevation)`,
    heading,
  ),
  phrase(`${TURN}(?= ${COMPASS_POINT}\\b)`, heading),
  phrase(
    'el|elev|elevation|(?:pitch(?:es)?|climbs?) (?:up )?to|(?:pitch(?:es)? down|dives?) to(?= [\\-−–])',
    elevation,
  ),
  phrase('lt|(?:to (?:the )?)?(?:left|port)', swing('right', -1)),
  phrase('rt|(?:to (?:the )?)?(?:right|starboard)', swing('right', 1)),
  phrase('up|climbs?', swing('up', 1)),
  phrase('dn|down|dives?', swing('up', -1)),
  phrase(`(?:${TURN} )?straight up`, (_scanner, draft) => head(draft, { elevation: 90 })),
  phrase(`(?:${TURN} )?straight down`, (_scanner, draft) => head(draft, { elevation: -90 })),
  phrase('levels? (?:off|out)', (_scanner, draft) => head(draft, { elevation: 0 })),
  phrase('turns?|rotates?|yaws?', bareTurn),
  phrase('pitch(?:es)?', barePitch),
  phrase('keep heading(?= \\d)', ambiguous('heading', 'keep, heading')),
  phrase(`(?:${CARRY_ON} ${OUR}|same )${COURSE}(?![ :=]*\\d)`, noTurn),
  phrase(`(?!keep )${CARRY_ON} ${OUR}${COURSE}(?=[ :=]*\\d)`, heading),
  phrase(`no (?:turn(?:ing)?|${COURSE} change|change (?:of|in|to) ${COURSE})|steady as she goes`, noTurn),
  phrase(`${DO_NOT} (?:turn(?:ing)?|change ${COURSE})`, noTurn),
  phrase(`${CARRY_ON} ${OUR}(?:${COURSE} and speed|vector)`, (_scanner, draft) => draft.erase('turn', 'thrust')),
  phrase('helm', helm),
  [new RegExp(`(?=${HELM_STEP})`, 'y'), helm],
];
