type Row = readonly string[];

/** A line for each row, with its cells in columns. Those in `figures` are aligned right. The rows are gone through twice. */
export function* linesInColumns(rows: Iterable<Row>, figures: readonly number[]): Generator<string> {
  const widths: number[] = [];
  for (const row of rows) row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, cell.length)));
  const padded = (cell: string, column: number) =>
    figures.includes(column) ? cell.padStart(widths[column] ?? 0) : cell.padEnd(widths[column] ?? 0);
  for (const row of rows) yield row.map(padded).join('  ').trimEnd();
}

export const inColumns = (rows: readonly Row[], figures: readonly number[] = []): string[] => [
  ...linesInColumns(rows, figures),
];

export const alignedTable = (rows: readonly Row[], figures: readonly number[]): string =>
  inColumns(rows, figures).join('\n');
