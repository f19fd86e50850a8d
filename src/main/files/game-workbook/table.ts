import type { Direction } from '../../../shared/base/space/direction';
import { settle } from '../../../shared/base/space/rounding';
import type { Vec } from '../../../shared/base/space/vector';

type Value = string | number | boolean | undefined;

export type WorkbookColumn<Row> = readonly [title: string, value: (row: Row) => Value];

/** Rows are made as they are written, so that a long game is never held in memory twice. */
export interface WorkbookTable {
  readonly name: string;
  readonly titles: readonly string[];
  rows(): Iterable<Value[]>;
}

export const workbookTable = <Row>(
  name: string,
  columns: readonly WorkbookColumn<Row>[],
  source: () => Iterable<Row>,
): WorkbookTable => ({
  name,
  titles: columns.map(([title]) => title),
  *rows() {
    for (const row of source()) {
      yield columns.map(([, of]) => of(row)).map((value) => (typeof value === 'number' ? settle(value) : value));
    }
  },
});

export const axes = <Row>(prefix: string, unit: string, of: (row: Row) => Vec): WorkbookColumn<Row>[] =>
  ['x', 'y', 'z'].map((axis, index) => [`${prefix}${axis} (${unit})`, (row) => of(row)[index]]);

export const angles = <Row>(what: string, of: (row: Row) => Partial<Direction> | undefined): WorkbookColumn<Row>[] => [
  [`${what} bearing (°)`, (row) => of(row)?.bearing],
  [`${what} elevation (°)`, (row) => of(row)?.elevation],
];
