import { speedText } from '../../base/space/notation';
import { settle, whole, wholeUp } from '../../base/space/rounding';
import { counted } from '../../base/text/words';
import type { Kind, RatedPart } from '../../model/rules/catalogue';
import { ENERGY_TO_TURN, MAX_SCAN, type HouseRules } from '../../model/rules/rules';
import {
  catalogueRows,
  designFigures,
  type Design,
  type DesignFigures,
  type DesignSet,
} from '../../model/vessels/design';
import { fittingsOf, type Fittings } from '../../model/vessels/figures';
import { NO_SHOTS } from '../../model/vessels/move';
import { energyForLasers, payCard, payShot, type Demand } from '../../movement/energy/energy';
import type { Helm } from '../../movement/helm/helm';
import { helmOf } from '../../movement/helm/helms';
import { designProblems } from '../../movement/vessels/design-problems';
import { chanceAt, reachOf } from '../../movement/vessels/sensor-reach';

/** An activity is one way to spend a turn, starting with full batteries. */
interface Activity {
  readonly title: string;
  readonly needs: number;
  /** It can be paid in full for this many turns running, or for ever if this is left out. */
  readonly turns?: number;
  readonly reported: number;
  /** Passive sensors are sure to detect it within this range. */
  readonly surelySeen: number;
  readonly evenChance: number;
}

export interface DesignReport extends DesignFigures {
  readonly pointsLeft?: number;
  /** These are its figures with everything released. */
  readonly empty?: DesignFigures;
  readonly fittings: Fittings;
  readonly helm: Helm;
  readonly drives: readonly RatedPart[];
  readonly longestShot: number;
  readonly postures: readonly Activity[];
  readonly problems: readonly string[];
}

export function designReport(design: Design, designSet: DesignSet): DesignReport {
  const { rules } = designSet;
  const figures = designFigures(design, designSet);
  const rows = catalogueRows(design, rules);
  const built = { parts: rows.map(({ part, armored }) => ({ part, armored, state: 'working' as const })) };
  const fittings = fittingsOf(built, rules);
  const helm = helmOf(built, rules);
  const full = { charge: fittings.battery, spent: NO_SHOTS };
  const shot = Math.min(rules.laser.maxEnergy, energyForLasers(fittings, full));
  return {
    ...figures,
    pointsLeft: figures.kind === 'ship' ? settle(designSet.budget - figures.cost) : undefined,
    empty: design.carries.length > 0 ? designFigures({ ...design, carries: [] }, designSet) : undefined,
    fittings,
    helm,
    drives: rows.filter((row) => row.drive),
    longestShot: fittings.lasers.length > 0 ? shot * rules.laser.kPerEnergy : 0,
    postures: plansFor(fittings, helm, rules).map((plan) => activity(plan, figures, fittings, rules)),
    problems: designProblems(design, designSet),
  };
}

interface Plan extends Demand {
  readonly title: string;
  readonly shots: number;
}

function plansFor(fittings: Fittings, helm: Helm, rules: HouseRules): Plan[] {
  const engines = helm.onClockFace ? 0 : fittings.thrusts.length;
  const thrusters = engines > 0 ? ENERGY_TO_TURN : 0;
  const scan = fittings.sensors ? MAX_SCAN : 0;
  const shots = fittings.lasers.length * halfRangeEnergy(rules);
  const lasers = fittings.lasers.length > 1 ? 'Lasers' : 'Laser';
  const idle = { thrusters: 0, engines: 0, scan: 0, shots: 0 };
  const work = [
    { ...idle, title: 'Full burn', engines },
    { ...idle, title: `Scan ${MAX_SCAN}`, scan },
    { ...idle, title: `${lasers} at ${halfRangeEnergy(rules) * rules.laser.kPerEnergy}k`, shots },
  ].filter((plan) => plan.engines + plan.scan + plan.shots > 0);
  const allOut = { title: 'All at once', thrusters, engines, scan, shots };
  return [{ ...idle, title: 'Coasting' }, ...work, ...(work.length > 1 ? [allOut] : [])];
}

export const halfRangeEnergy = (rules: HouseRules): number => wholeUp(rules.laser.maxEnergy / 2);

function activity(plan: Plan, figures: DesignFigures, fittings: Fittings, rules: HouseRules): Activity {
  const full = { charge: fittings.battery, spent: NO_SHOTS };
  const supply = payShot(fittings, full, Math.min(plan.shots, energyForLasers(fittings, full)));
  const ledger = payCard(fittings, supply, plan, undefined);
  const needs = fittings.upkeep + plan.thrusters + plan.engines + plan.scan + plan.shots;
  const shortfall = needs - fittings.solar - fittings.reactor;
  const burn = figures.acceleration[ledger.engines - 1] ?? 0;
  return {
    title: plan.title,
    needs,
    turns: shortfall > 0 ? Math.floor(fittings.battery / shortfall) : undefined,
    reported: ledger.reported,
    ...seenAt(figures.kind, ledger.reported, burn, rules),
  };
}

function seenAt(kind: Kind, reportedEnergy: number, burn: number, rules: HouseRules) {
  const reach = reachOf({ kind, reportedEnergy, lastMove: { flight: { burn } } }, 0, rules);
  // The chance is rounded, so it stays at 100 a little way past half the reach.
  let surelySeen = Math.floor(reach / 2);
  while (reach > 0 && chanceAt(surelySeen + 1, reach) === 100) surelySeen++;
  return { surelySeen, evenChance: whole(reach) };
}

export function enduranceText({ turns }: Activity): string {
  if (turns === undefined) return 'for ever';
  return turns === 0 ? 'cut short' : counted(turns, 'turn');
}

export const powerText = ({ fittings, drives, longestShot }: DesignReport, { sensors }: HouseRules): string =>
  `It generates ${fittings.reactor + fittings.solar} a turn, and its batteries hold ${fittings.battery}.` +
  (fittings.lasers.length > 0 ? ` Its longest shot is ${longestShot}k.` : '') +
  (drives.length > 0
    ? ` Drives use no energy, but each point of thrust on its vector makes it seen ${sensors.perBurn}k further.`
    : '');

export const bestBurn = ({ acceleration }: DesignFigures): number => acceleration.at(-1) ?? 0;

export function headlineOf(report: DesignReport, budget: number): { label: string; value: string; aside?: string }[] {
  const { pointsLeft, cost, empty, drives } = report;
  const both = (label: string, text: (figures: DesignFigures) => string) => ({
    label,
    value: text(report),
    aside: empty && `${text(empty)} empty`,
  });
  return [
    pointsLeft === undefined
      ? { label: 'Cost', value: `${settle(cost)}` }
      : {
          label: pointsLeft < 0 ? 'Over budget' : 'Points left',
          value: `${Math.abs(pointsLeft)}`,
          aside: `${settle(cost)} of ${budget}`,
        },
    both('Mass', ({ mass }) => `${settle(mass)}`),
    ...(drives.length > 0
      ? [{ label: 'Drive ratings', value: drives.map(({ rating }) => rating).join(' + ') }]
      : [
          both('Turning', ({ thrusterValue }) => `T${thrusterValue}`),
          both('Best burn', (figures) => speedText(bestBurn(figures))),
        ]),
  ];
}
