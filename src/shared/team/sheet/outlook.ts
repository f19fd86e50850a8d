import { fromTo, sum } from '../../base/core/lists';
import { printedVector } from '../../base/space/direction';
import { speedText } from '../../base/space/notation';
import { counted, listed } from '../../base/text/words';
import { intentText } from '../../model/orders/card-text';
import type { OwnVessel, TeamView } from '../../model/team/team-view';
import { fittingsOf } from '../../model/vessels/figures';
import { inPlay } from '../../model/vessels/vessel';
import { checkArc, leastEnergy, reachWith } from '../../movement/vessels/laser-reach';
import { mayBeShip, rowsFrom } from './contact-rows';
import type { ContactLine, OutlookLine, OwnVesselLine } from './sheet';
import { dangerAt, dangerNextTurn, DANGERS, rangeAfter, type Danger } from './threats';
import { kindText } from './wording';

/** The outlook is only a few lines, so it names the worst and counts the rest. The list of contacts has them all. */
const MOST = { dangers: 2, threatNames: 3, targetLines: 4 };
const TURNS_AHEAD = 12;
const COMPASS = ['north', 'north-east', 'east', 'south-east', 'south', 'south-west', 'west', 'north-west'];

function fewOf(lines: readonly ContactLine[], most: number, say: (line: ContactLine, index: number) => string): string {
  const rest = sum(lines.slice(most), ({ names }) => names.length);
  return [...lines.slice(0, most).map(say), ...(rest > 0 ? [`${rest} more`] : [])].join('; ');
}

/** How many of the first lines hold no more than so many names. The first always counts. */
const linesWithin = (lines: readonly ContactLine[], most: number): number =>
  Math.max(1, lines.filter((_, index) => sum(lines.slice(0, index + 1), ({ names }) => names.length) <= most).length);

/** `torpedoes Echo, Golf`, `lost ship Alpha`, `unknown Kilo`, `lost contact Bravo` */
function called(line: ContactLine): string {
  const { kind, names, lostSince } = line;
  const word = kind || !lostSince ? kindText(line) : names.length > 1 ? 'contacts' : 'contact';
  return `${lostSince ? 'lost ' : ''}${word} ${names.join(', ')}`;
}

/** The labels of the lines that the bridge picks out. */
export const OUTLOOK = { next: 'Next turn', torpedoes: 'Your torpedoes' } as const;

export const DANGER_WORDS: Readonly<Record<Danger, string>> = {
  destroy: 'A blast can destroy you',
  heavy: 'A blast can cripple you',
  laser: 'Lasers can reach you',
  light: 'A blast can damage you',
  unknown: 'In laser range, if armed',
  edge: 'Nearly within reach of you',
};

interface Threat {
  readonly line: ContactLine;
  readonly range: number;
  readonly danger?: Danger;
}

/** A sentence for each of the worst kinds of danger, and a count of the lesser ones. */
function threatsText(threats: readonly Threat[]): string {
  const kinds = DANGERS.filter((wanted) => threats.some(({ danger }) => danger === wanted));
  const sentences = kinds.slice(0, MOST.dangers).map((wanted) => {
    const alike = threats.filter(({ danger }) => danger === wanted).sort((a, b) => a.range - b.range);
    const ranges = new Map(alike.map(({ line, range }) => [line, range]));
    const lines = [...ranges.keys()];
    const who = fewOf(lines, linesWithin(lines, MOST.threatNames), (line, index) => {
      const before = lines[index - 1];
      const isAlike = before && before.kind === line.kind && before.lostSince === line.lostSince;
      return `${isAlike ? line.names.join(', ') : called(line)} at ${ranges.get(line)}k`;
    });
    return `${DANGER_WORDS[wanted]}: ${who}.`;
  });
  const isLesser = ({ danger }: Threat) => danger && kinds.indexOf(danger) >= MOST.dangers;
  const lesser = sum(threats.filter(isLesser), ({ line }) => line.names.length);
  return sentences.join('\n') + (lesser > 0 ? ` And ${counted(lesser, 'lesser threat')}.` : '');
}

function laterThreat(view: TeamView, ship: OwnVessel, foes: readonly ContactLine[]): string {
  for (const turns of fromTo(2, TURNS_AHEAD)) {
    const foe = foes.find((line) => dangerAt(rangeAfter(turns, ship, line), line, view.rules));
    if (foe) return `Nothing yet. On turn ${view.turn + turns} you come within reach of ${called(foe)}.`;
  }
  return 'Nothing that you know of.';
}

function threatLines(view: TeamView, ship: OwnVessel, foes: readonly ContactLine[]): OutlookLine[] {
  const { rules } = view;
  const threats = foes.filter(({ threat }) => threat);
  const now = threats.map((line) => ({ line, range: line.fix.range, danger: dangerAt(line.fix.range, line, rules) }));
  const next = threats.map((line) => ({ line, ...dangerNextTurn(view, ship, line) }));
  const [nowText, nextText] = [threatsText(now), threatsText(next)];
  return [
    { label: 'Danger now', text: nowText || 'Nothing that you know of.', danger: nowText !== '' },
    { label: OUTLOOK.next, text: nextText || laterThreat(view, ship, foes), danger: nextText !== '' },
  ];
}

function laserText({ rules }: TeamView, ship: OwnVessel, held: readonly ContactLine[]): string {
  if (fittingsOf(ship, rules).lasers.length === 0) return 'You have no working laser.';
  if (ship.lasersReady === 0) return 'No laser is ready this turn.';
  if (ship.energyForLasers === 0) return 'You have no energy free for a shot.';
  const reach = reachWith(ship.energyForLasers, rules);
  const targets = held.filter((line) => line.fix.range <= reach && checkArc(ship, line, line.fix, rules).ok);
  const means = `${counted(ship.lasersReady, 'shot')} and ${ship.energyForLasers} energy`;
  const price = ({ names, fix }: ContactLine) => `${listed(names, 'or')} for ${leastEnergy(fix.range, rules)} energy`;
  return targets.length > 0
    ? `${means}. You can hit ${fewOf(targets, MOST.targetLines, price)}.`
    : `${means}, but no target within ${reach}k.`;
}

/** Only for torpedoes that would strike a contact if they were detonated now. */
function warheadLines(view: TeamView, ship: OwnVessel, rows: readonly OwnVesselLine[]): OutlookLine[] {
  const armed = rows.filter(
    ({ name, kind }) => kind === 'torpedo' && view.vessels.some((it) => it.name === name && it.commanded),
  );
  const sentences = armed.flatMap((line) => {
    const struck = line.nearest.filter(({ fix }) => fix.range <= view.rules.blast.lightRange);
    const best = struck.find(({ kind }) => kind === 'ship') ?? struck[0];
    if (!best) return [];
    const friends = line.inBlast.flatMap(({ names }) => names).filter((name) => !line.names.includes(name));
    // The warning comes first, since a phone may cut the sentence short.
    const near = friends.includes(ship.name) ? 'YOUR OWN SHIP is' : friends.length > 0 && 'FRIENDS are';
    const does = best.fix.range <= view.rules.blast.destroyRange ? 'destroy' : 'blast';
    const strike = `${listed(line.tags, 'or')} can ${does} ${called(best)} at ${best.fix.range}k`;
    return `${near ? `${near} too near, but ` : ''}${strike}${struck.length > 1 ? ', and reach others' : ''}.`;
  });
  return sentences.length > 0 ? [{ label: OUTLOOK.torpedoes, text: sentences.slice(0, MOST.dangers).join('\n') }] : [];
}

function courseText(view: TeamView, ship: OwnVessel, foes: readonly ContactLine[]): string {
  const { speed, bearing, elevation } = printedVector(ship.velocity);
  const slope = elevation > 0 ? 'climbing' : 'diving';
  const level = `${COMPASS[Math.round(bearing / 45) % COMPASS.length]}${Math.abs(elevation) >= 20 ? `, ${slope}` : ''}`;
  const way = Math.abs(elevation) >= 70 ? `${slope} steeply` : level;
  const steered = ship.navigation ? ` Your intent stands: ${intentText(ship.navigation.intent)}.` : '';
  const motion = (speed === 0 ? 'At rest.' : `${speedText(speed)} a turn, ${way}.`) + steered;
  const ships = foes.filter((line) => mayBeShip(line) && line.names.length === 1);
  const [passed] = [...ships, ...rowsFrom(view, ship, view.landmarks)].flatMap(({ name, approach }) =>
    approach?.closest ? { name, ...approach.closest } : [],
  );
  return passed
    ? `${motion} If nobody burns, you pass ${passed.name} at ${passed.range}k on turn ${passed.turn}.`
    : motion;
}

/** What can hurt the ship, what it can hit and where it is going: an assist, worked out from printed figures alone. */
export function outlookOf(
  view: TeamView,
  ship: OwnVessel,
  foes: readonly ContactLine[],
  ownVessels: readonly OwnVesselLine[],
): OutlookLine[] {
  if (!view.rules.assists || !inPlay(ship) || view.ending) return [];
  const held = foes.filter(({ lostSince }) => !lostSince);
  return [
    ...threatLines(view, ship, foes),
    { label: 'Your lasers', text: laserText(view, ship, held) },
    ...warheadLines(view, ship, ownVessels),
    { label: 'Your course', text: courseText(view, ship, foes) },
  ];
}
