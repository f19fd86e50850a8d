import { findNamed, MAX_NAME_LENGTH, nameKey } from '../../../shared/base/core/names';
import { within } from '../../../shared/base/core/result';
import { readFigure } from '../../../shared/base/text/figures';
import { LIMITS } from '../../../shared/base/text/limits';
import type { Placed } from '../../../shared/base/text/shapes';
import { cellPlace, type Rows } from '../../../shared/base/text/table';
import { isBlank, oneLine, quoted, unquoted } from '../../../shared/base/text/tidy';
import { resolveDesigns, type WrittenDesign } from '../../../shared/formats/scenario/read-designs';
import type { DesignSet } from '../../../shared/model/vessels/design';
import { orRefuse, throwRefusal } from '../../system/refusal-error';
import { LABELS } from './layout';

const is = (cell: string | undefined, label: string) => nameKey(cell?.slice(0, 100) ?? '') === nameKey(label);

export const isPartsHeading = (row: readonly string[]): boolean =>
  row.some((cell) => is(cell, LABELS.parts)) && row.some((cell) => is(cell, LABELS.plain));

const SECTIONS = ['parts', 'loads', 'performance', 'drives'] as const;

function countIn(cell: string, place: string): number {
  if (isBlank(cell)) return 0;
  const bounds = { min: 0, max: LIMITS.partsInDesign, step: 1 } as const;
  return orRefuse(within(place, readFigure(unquoted(cell).replace(/^'/, ''), 'A count', bounds)));
}

/** Only names and counts are read, and never a figure that the workbook calculated. */
class FilledSheet {
  private readonly labelColumn: number;
  private readonly nameRow: number;
  /** These columns hold each design's plain parts, and the next ones its armored parts. */
  readonly columns: number[];

  constructor(
    private readonly rows: Rows,
    private readonly top: number,
  ) {
    const heading = rows[top] ?? [];
    this.labelColumn = heading.findIndex((cell) => is(cell, LABELS.parts));
    this.nameRow = rows.slice(0, top).findLastIndex((row) => is(row[this.labelColumn], LABELS.name));
    this.columns = heading.flatMap((cell, column) => (is(cell, LABELS.plain) ? [column] : []));
  }

  design(column: number): WrittenDesign | undefined {
    const parts: Placed<string>[] = [];
    const carries: Placed<string>[] = [];
    let section: (typeof SECTIONS)[number] = 'parts';
    for (let row = this.top + 1; row < this.rows.length; row++) {
      const label = this.cell(row, this.labelColumn);
      const opened = SECTIONS.find((name) => is(label, LABELS[name]));
      section = opened ?? section;
      if (opened || section === 'performance') continue;
      for (const armored of [false, true]) {
        const at = column + Number(armored);
        const place = cellPlace(row, at);
        const count = countIn(this.cell(row, at), place);
        if (count === 0) continue;
        const value = `${count} ${armored ? 'armored ' : ''}${section === 'loads' ? this.load(label, place) : label}`;
        (section === 'loads' ? carries : parts).push({ value, place });
      }
    }
    if (parts.length + carries.length === 0) return undefined;
    const name = this.name(column);
    if (name !== '' && [...name].length <= MAX_NAME_LENGTH && !/\p{Cc}/u.test(name)) {
      return { name, parts, carries };
    }
    const message = `This design needs a name of 1 to ${MAX_NAME_LENGTH} characters.`;
    throwRefusal('bad-name', message, this.namePlace(column));
  }

  namePlace = (column: number): string => cellPlace(Math.max(0, this.nameRow), column);

  name = (column: number): string => unquoted(this.cell(this.nameRow, column)).normalize('NFC');

  private cell = (row: number, column: number): string => oneLine(this.rows[row]?.[column] ?? '');

  /** A carried design is found by its column, since the name shown beside it is only a formula's result. */
  private load(label: string, place: string): string {
    const column = this.columns.find((_, index) => is(label, `${LABELS.slot} ${index + 1}`));
    if (column === undefined) return label;
    return this.name(column) || throwRefusal('not-found', `${quoted(label)} is carried, but has no name.`, place);
  }
}

export function readFilledSheet(rows: Rows, { rules, budget, table }: DesignSet): DesignSet {
  const sheet = new FilledSheet(rows, rows.findIndex(isPartsHeading));
  const written: WrittenDesign[] = [];
  for (const column of sheet.columns) {
    const design = sheet.design(column);
    if (!design) continue;
    if (findNamed(written, design.name)) {
      throwRefusal('name-taken', `Two designs are called ${design.name}.`, sheet.namePlace(column));
    }
    written.push(design);
  }
  if (written.length === 0) throwRefusal('no-designs', 'No design has been filled in.');
  return { rules, budget, table, designs: orRefuse(resolveDesigns(written, rules)) };
}
