import { distinct } from '../../base/core/lists';
import { MAX_NAME_LENGTH, nameKey } from '../../base/core/names';
import { each, ok, type Result } from '../../base/core/result';
import { Scanner } from '../../base/text/scanner';
import { DASHES } from '../../base/text/tidy';
import { findVessel } from '../../model/vessels/fleet';
import { inPlay, isGone, type VesselState } from '../../model/vessels/vessel';
import { KIND_PATTERN, labelsOf, oneVessel, RUN_PATTERN, vesselsCalled } from './addressees';
import type { OrderContext } from './context';
import { askWhich } from './phrase';

/** What the lines before have said, from which a bare `T1` can be told. */
export interface Mentioned {
  readonly ship?: string;
  readonly released: readonly string[];
}

const INTRODUCTION = /(?:(?:orders? |card )?for |(?:vessel|ship)(?: name)?:? )?(?:the |our )?/iy;
const RUN = new RegExp(`(?:${KIND_PATTERN} )?${RUN_PATTERN}(?![\\p{L}\\d°]|\\.\\d)`, 'iuy');
const NUMBERED = new RegExp(
  `(?=([td]))${KIND_PATTERN} #?(\\d+)(?: ?[${DASHES}] ?()(\\d+))?(?![\\p{L}\\d°]|\\.\\d)`,
  'iuy',
);
const JOINT = /(?:, ?)?(?:and |& ?|\+ ?)|[,/] ?/iy;
const POSSESSIVE = /['’]s\b/y;

/** The longest name or code that stands next. A code that is also a word, such as AND, must be in capitals. */
function takeName(scanner: Scanner, context: OrderContext, isFirst: boolean): string | undefined {
  const text = scanner.peek(/[^,;:]*/y)?.[0].slice(0, 2 * MAX_NAME_LENGTH) ?? '';
  const ends = [...text.matchAll(/[\p{L}\p{M}\d]+|\S/gu)].slice(0, 12).map(({ 0: word, index }) => index + word.length);
  for (const end of ends.reverse()) {
    const name = text.slice(0, end);
    const [vessel] = vesselsCalled(context, name);
    if (!vessel) continue;
    const isCode = nameKey(vessel.name) !== nameKey(name) && /^\p{L}{1,3}$/u.test(name);
    if (isCode && !isFirst && name !== name.toUpperCase()) continue;
    // `Valiant T1` gives way to `Valiant`, so that the whole of `T1-T3` can be read after it.
    if (vessel.ship && /\S ?[td] ?\d+$/i.test(name)) {
      const ship = name.replace(/ ?[td] ?\d+$/i, '');
      scanner.skip(ship.length);
      return ship;
    }
    scanner.skip(end);
    return name;
  }
  return undefined;
}

/** The ships that a bare label can belong to: the one last named if it has sent that vessel out, or else any that has. */
function shipsWith(label: string, context: OrderContext, { ship, released }: Mentioned): string[] {
  const team = ship === undefined ? undefined : findVessel(context, ship)?.team;
  const all = context.vessels.filter(
    (vessel) => vessel.name === `${vessel.ship} ${label}` && !isGone(vessel) && (team ?? vessel.team) === vessel.team,
  );
  const isOut = (vessel: VesselState) =>
    inPlay(vessel) ||
    [...released, ...(findVessel(context, vessel.ship ?? '')?.card?.release ?? [])].includes(vessel.name);
  const out = all.filter(isOut);
  const nearest = out.filter((vessel) => vessel.ship === ship);
  const isOneTeam = distinct(all.map((vessel) => vessel.team)).length === 1;
  const likeliest = nearest.length > 0 ? nearest : out.length > 0 && isOneTeam ? out : all;
  return likeliest.flatMap((vessel) => vessel.ship ?? []);
}

/** `carrier` is the ship of the item before, in a list such as `Valiant T1 and T3`. */
function takeItem(scanner: Scanner, context: OrderContext, known: Mentioned, isFirst: boolean, carrier?: string) {
  const said = scanner.rest;
  const name = takeName(scanner, context, isFirst);
  scanner.take(POSSESSIVE);
  const run = scanner.take(RUN) ?? scanner.take(NUMBERED);
  if (!run) return name === undefined ? undefined : each([name], (one) => oneVessel(context, one));
  const labels = labelsOf([run[1], run[2], run[3] || undefined, run[4]]);
  if (!labels.ok) return labels;
  const given = name ?? carrier;
  const ships = given === undefined ? shipsWith(labels.value[0] ?? '', context, known) : [given];
  if (ships.length === 0) return undefined;
  if (ships.length > 1) {
    return askWhich(
      scanner,
      said,
      ships.slice(0, 6).map((ship) => `${ship} ${run[0]}`),
    );
  }
  return each(labels.value, (label) => oneVessel(context, `${ships[0]} ${label}`));
}

/** Skips `(Cruiser)`, `(VAL)` and the like, which only say again which vessel it is. */
function skipDescription(scanner: Scanner, vessel: VesselState, context: OrderContext): void {
  const [whole = '', inside = ''] = scanner.peek(/[([]([^()[\]]{1,80})[)\]]/y) ?? [];
  const facts = [vessel.design, vessel.kind, vessel.team, 'flagship', `turn ${context.turn}`].map(nameKey);
  const isFact = (part: string) => facts.includes(nameKey(part)) || vesselsCalled(context, part).includes(vessel);
  if (whole && inside.split(',').every(isFact)) scanner.skip(whole.length);
}

const BEFORE_ORDERS = new RegExp(`(?:orders?\\b ?)?(?::|=>?|->|→|[${DASHES}]+(?= |$)|to(?= \\p{L}))?`, 'iuy');

export interface Subject {
  readonly vessels: readonly VesselState[];
  /** The line from its first order on. */
  readonly rest: string;
  readonly hasColon: boolean;
}

function subjectIn(scanner: Scanner, context: OrderContext, known: Mentioned, isFirst: boolean) {
  const first = takeItem(scanner, context, known, isFirst);
  if (!first?.ok) return first;
  const vessels = [...first.value];
  for (;;) {
    const last = vessels.at(-1);
    if (last) skipDescription(scanner, last, context);
    const ahead = new Scanner(scanner.rest);
    const next = ahead.take(JOINT) && takeItem(ahead, context, known, false, last?.ship ?? last?.name);
    if (!next) break;
    if (!next.ok) return next;
    vessels.push(...next.value);
    scanner.skip(scanner.rest.length - ahead.rest.length);
  }
  const hasColon = scanner.take(BEFORE_ORDERS)?.[0].endsWith(':') ?? false;
  return ok({ vessels: distinct(vessels), rest: scanner.rest, hasColon });
}

/** The vessels named at the start of `text`, however they are introduced, or nothing if it starts with no name. */
export function readSubject(
  text: string,
  context: OrderContext,
  known: Mentioned,
  isFirst: boolean,
): Result<Subject> | undefined {
  const introduced = new Scanner(text);
  const hasIntroduction = Boolean(introduced.take(INTRODUCTION)?.[0]);
  const afterIntroduction = hasIntroduction ? subjectIn(introduced, context, known, false) : undefined;
  return afterIntroduction ?? subjectIn(new Scanner(text), context, known, isFirst);
}
