import { listed } from '../names';
import { done, ok, refuse, type Result } from '../result';
import { along, directionOf, gap, type Heading } from '../space/direction';
import { legsOf, straightPath } from '../space/path';
import { whole } from '../space/rounding';
import { add, length, subtract, type Vec } from '../space/vector';
import type { Dice } from '../turn/dice';
import { fittingsOf } from '../vessels/figures';
import type { VesselState } from '../vessels/vessel';
import type { Flight, Helm, LabelledFigure, Underway } from './helm';

const DEGREES_PER_POINT = 30;
const MAX_STEPS = 24;

/** Any count of points as a place on the clock, 1 to 12. */
export const onClock = (points: number): number => ((((points - 1) % 12) + 12) % 12) + 1;

/** By the shorter way: starboard is positive. */
export const pointsBetween = (from: number, to: number): number => onClock(to - from + 6) - 6;

/** `TS2` for 2, `TP2` for -2, and nothing for 0. */
export const sided = (letter: string, starboard: number): string =>
  starboard === 0 ? '' : `${letter}${starboard > 0 ? 'S' : 'P'}${Math.abs(starboard)}`;

export const upTo = (most: number): number[] => Array.from({ length: most }, (_, index) => index + 1);

/** Each first step by itself, and followed by each second step. */
export const pairings = (firsts: readonly string[], seconds: readonly string[]): string[] =>
  [...new Set(firsts)].flatMap((first) => [first, ...seconds.map((second) => `${first} ${second}`.trim())]);

export const clockPoint = (bearing: number): number => onClock(whole(bearing / DEGREES_PER_POINT));

export const clockHeading = (point: number): Heading => ({
  bearing: (onClock(point) % 12) * DEGREES_PER_POINT,
  elevation: 0,
});

export const toward = (point: number, inches: number): Vec => along(clockHeading(point), inches);

export const facingOf = ({ heading }: VesselState): number => clockPoint(heading.bearing);

export const inchesText = (inches: number): string => `${whole(inches * 100) / 100}"`;

/** `4" toward 10`, or for a free vector its two legs along the table's edges. */
function displacementText(vector: Vec): string {
  const inches = length(vector);
  if (whole(inches * 100) === 0) return '0"';
  const point = clockPoint(directionOf(vector).bearing);
  if (length(subtract(vector, toward(point, inches))) < 0.005) return `${inchesText(inches)} toward ${point}`;
  const [east, north] = vector;
  const across = `${inchesText(Math.abs(east))} toward ${east < 0 ? 9 : 3}`;
  return `${across} and ${inchesText(Math.abs(north))} toward ${north < 0 ? 6 : 12}`;
}

/** Enough to place a miniature from. */
function tableFigures(vessel: VesselState): LabelledFigure[] {
  const legs = legsOf(vessel.lastMove?.flight.path ?? []).map(([from, to]) => {
    const text = displacementText(subtract(to.position, from.position));
    return to.at === from.at ? `jump ${text}` : text;
  });
  const moved = legs.filter((leg) => leg !== '0"').join(', then ') || '0"';
  return [
    { label: 'Facing', value: String(facingOf(vessel)) },
    { label: 'Course', value: displacementText(vessel.velocity) },
    ...(legs.length > 0 ? [{ label: 'Moved', value: moved }] : []),
  ];
}

export interface HelmStep {
  readonly word: string;
  /** 0 for a word that takes none. */
  readonly amount: number;
  readonly text: string;
}

/** Each word of a system's orders, with the least and most that its figure may be. `null` takes no figure. */
export type Vocabulary = Readonly<Record<string, readonly [least: number, most: number] | null>>;

function readSteps(order: string, vocabulary: Vocabulary, forms: readonly LabelledFigure[]): Result<HelmStep[]> {
  const words = Object.keys(vocabulary).sort((a, b) => b.length - a.length);
  const steps: HelmStep[] = [];
  let rest = order.toUpperCase().replace(/[−–]/g, '-').trim();
  while (rest !== '') {
    if (steps.length === MAX_STEPS) return refuse('helm-form', `A helm order has at most ${MAX_STEPS} steps.`);
    const word = words.find((known) => rest.startsWith(known));
    if (!word) {
      const known = listed(forms.map(({ label }) => label));
      return refuse('helm-form', `"${rest.split(/\s/)[0]}" is not a helm order for this drive, which takes ${known}.`);
    }
    const [figure = '', digits = ''] = /^\s*(\d+(?:\.\d+)?)/.exec(rest.slice(word.length)) ?? [];
    const step = { word, amount: Number(digits), text: word + digits };
    const bounds = vocabulary[word];
    if (!bounds && digits !== '' && digits !== '1')
      return refuse('helm-form', `${word} takes no figure: ${step.text}.`);
    if (bounds && !(/^\d+$/.test(digits) && step.amount >= bounds[0] && step.amount <= bounds[1])) {
      return refuse('helm-form', `${step.text}: ${word} takes a whole number from ${bounds[0]} to ${bounds[1]}.`);
    }
    steps.push(step);
    rest = rest.slice(word.length + figure.length).trimStart();
  }
  return ok(steps);
}

export type Manoeuvre = Omit<Flight, 'cuts'>;

/** A move by the whole of the new vector. */
export const freeMove = (vessel: VesselState, velocity: Vec, facing: number): Omit<Manoeuvre, 'burn' | 'working'> => ({
  heading: clockHeading(facing),
  velocity,
  path: straightPath(vessel.position, add(vessel.position, velocity)),
});

/** The ratings of the working drives, added up. */
export function thrustOf({ vessel, rules }: Pick<Underway, 'vessel' | 'rules'>, driveName?: string): number {
  return fittingsOf(vessel, rules)
    .working.filter(({ name }) => driveName === undefined || name === driveName)
    .reduce((total, { rating }) => total + rating, 0);
}

export const tooLittleThrust = (needed: number, working: string, has: number): Result<never> =>
  refuse('too-little-thrust', `It needs ${needed} thrust (${working}), and the working drives give ${has}.`);

interface ClockFaceSystem extends Pick<Helm, 'title' | 'forms' | 'chart' | 'openTurn' | 'mayFire'> {
  readonly vocabulary: Vocabulary;
  /** With no steps the ship coasts, which is never refused. */
  manoeuvre(underway: Underway, steps: readonly HelmStep[], dice?: Dice): Result<Manoeuvre>;
  /** Orders worth trying, legal or not, for about `amount` of thrust so many points to starboard of the nose. */
  repertoire(underway: Underway, starboard: number, amount: number): string[];
  figures?: Helm['figures'];
}

/** What the clock-face systems share: one `helm` order, read left to right, that uses no energy. */
export function clockFaceHelm({ vocabulary, manoeuvre, repertoire, figures, ...system }: ClockFaceSystem): Helm {
  function carryOut(underway: Underway, order = '', dice?: Dice): Result<Manoeuvre> {
    const steps = readSteps(order, vocabulary, system.forms);
    const result = steps.ok ? manoeuvre(underway, steps.value, dice) : steps;
    if (result.ok) return result;
    return refuse(result.refusal.cause, `${underway.vessel.name} cannot fly ${order}. ${result.refusal.message}`);
  }
  return {
    ...system,
    boxes: ['helm'],
    check(underway, card) {
      if (card.turn ?? card.thrust) {
        const message = `${underway.vessel.name} moves on the clock face: give it a helm order, not a heading or a burn.`;
        return refuse('wrong-helm', message);
      }
      const result = carryOut(underway, card.helm);
      return result.ok ? done : result;
    },
    demand: () => ({ thrusters: 0, engines: 0 }),
    fly(underway, card, _paid, dice) {
      const result = carryOut(underway, card.helm, dice);
      if (!result.ok) throw new Error(`An unchecked helm order was flown: ${result.refusal.message}`);
      return { ...result.value, cuts: [] };
    },
    // Part of the thrust goes on coming round, so the navigator counts on half.
    handling: (underway) => ({ turnRate: 360, burns: [thrustOf(underway) / 2], burnShare: 1, drawsEnergy: false }),
    steer(underway, { heading, burn }) {
      const { vessel } = underway;
      const push = along({ ...heading, elevation: 0 }, burn);
      const wanted = add(vessel.velocity, push);
      const starboard = pointsBetween(facingOf(vessel), clockPoint(heading.bearing));
      let best = { helm: '', fault: Infinity };
      for (const helm of repertoire(underway, starboard, Math.ceil(burn))) {
        const result = carryOut(underway, helm);
        if (!result.ok) continue;
        const { velocity, heading: facing, helmState } = result.value;
        const askew = gap(facing.bearing, heading.bearing) / 180 + Math.abs(helmState?.spin ?? 0) / 4;
        const fault = length(subtract(velocity, wanted)) + askew * Math.min(1, burn + 0.1);
        if (fault < best.fault) best = { helm, fault };
      }
      return best.helm === '' ? {} : { helm: best.helm };
    },
    figures: (vessel, rules) => [...tableFigures(vessel), ...(figures?.(vessel, rules) ?? [])],
  };
}
