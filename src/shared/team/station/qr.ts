import qrcode from 'qrcode-generator';

/** A run of dark modules within one row. */
export interface DarkRun {
  readonly row: number;
  readonly column: number;
  readonly length: number;
}

/** A reader needs this many clear modules on every side. */
const QUIET_ZONE = 4;

/** A QR code, measured in modules with its quiet zone, for paper and screens to draw. */
export function qrOf(text: string): { size: number; runs: DarkRun[] } {
  const code = qrcode(0, 'M');
  code.addData(text);
  code.make();
  const count = code.getModuleCount();
  const runs = Array.from({ length: count }, (_, row) => {
    const modules = Array.from({ length: count }, (_, column) => (code.isDark(row, column) ? '#' : ' ')).join('');
    return [...modules.matchAll(/#+/g)].map((run) => ({
      row: row + QUIET_ZONE,
      column: run.index + QUIET_ZONE,
      length: run[0].length,
    }));
  });
  return { size: count + 2 * QUIET_ZONE, runs: runs.flat() };
}
