import { spanText } from '../../base/text/words';
import type { HouseRules } from '../../model/rules/rules';
import type { Chart } from './helm';

/** Both figures are for each point of course change. */
export type Cell = readonly [thrust: number, velocity: number];

/** The chart prints this as `*`. Two points cost 1 thrust, rounded down, with no extra. */
export const PIVOT = 'pivot';

type Row = readonly [upToVelocity: number, ...cells: (Cell | typeof PIVOT | null)[]];

// This is Mark Langsdorf's chart (1995). It has a column for each of 1 to 5 points between facing and course.
// prettier-ignore
const CHART: readonly Row[] = [
  [1,  [3, 3],   [1, 1],  [1, 0],  PIVOT,    PIVOT],
  [2,  [6, 5],   [2, 1],  [1, 0],  [1, 0],   [1, -1]],
  [3,  [9, 8],   [3, 2],  [2, 0],  [2, 0],   [2, -1]],
  [4,  [12, 11], [4, 3],  [2, 0],  [2, 0],   [2, -1]],
  [5,  null,     [5, 3],  [3, 1],  [2, 0],   [3, -2]],
  [6,  null,     [6, 4],  [3, 1],  [3, 0],   [3, -2]],
  [7,  null,     [7, 5],  [4, 1],  [3, -1],  [4, -3]],
  [8,  null,     [8, 6],  [4, 1],  [4, -1],  [4, -3]],
  [9,  null,     [9, 6],  [5, 1],  [4, -1],  [5, -4]],
  [10, null,     [10, 7], [6, 1],  [4, -1],  [5, -4]],
  [15, null,     [12, 9], [7, 2],  [6, -2],  [7, -5]],
  [20, null,     [10, 7], [9, 2],  [9, -2],  [10, -7]], // [10, 7] looks like a misprint, and is kept as published.
  [25, null,     null,    [11, 2], [11, -3], null],
];

export function chartCell(velocity: number, pointsOff: number): Cell | typeof PIVOT | undefined {
  const [, ...cells] = CHART.find(([upTo]) => velocity <= upTo) ?? [0];
  return cells[pointsOff - 1] ?? undefined;
}

function cellText(cell: Cell | typeof PIVOT | null): string {
  if (cell === null || cell === PIVOT) return cell ? '*' : 'no';
  const [thrust, change] = cell;
  return change === 0 ? String(thrust) : `${thrust}, ${change > 0 ? '+' : ''}${change}`;
}

/** The published example departs from its own rules, and an organiser chooses which to follow. */
export const isLenient = ({ realThrust }: HouseRules): boolean => realThrust === 'example';

export const printedChart = (rules: HouseRules): Chart => ({
  title: 'Changing course',
  columns: ['Velocity', '1 off', '2 off', '3 off', '4 off', '5 off'],
  rows: CHART.map(([upTo, ...cells], row) => [spanText((CHART[row - 1]?.[0] ?? 0) + 1, upTo), ...cells.map(cellText)]),
  note:
    'By the points between facing and course: thrust for each point, then the change of velocity for each. ' +
    `Several points cost 1 extra${isLenient(rules) ? ', unless the order also changes facing' : ''}. ` +
    'At *, two points cost 1 and there is no extra. From velocity 26 the course is fixed. ' +
    'The move is as long as the old velocity plus half its change. Half the course change, rounded down, comes at ' +
    'the start, and the rest after half the move.',
});
