import { posix } from 'node:path';
import { ok, refuse, within, type Refused, type Result } from '../../../shared/base/core/result';
import { LIMITS, megabytes } from '../../../shared/base/text/limits';
import { tooManyColumns, tooManyRows, type Rows } from '../../../shared/base/text/table';
import { quoted } from '../../../shared/base/text/tidy';
import { orRefuse, throwRefusal } from '../../system/refusal-error';
import { decodeText } from '../disk/decode';
import { load } from '../disk/input';
import { damagedWorkbook, unpack } from './unpack';
import { tagsIn, walkXml, type Attributes } from './walk-xml';

// The library that writes our workbooks does not read other people's. It builds the whole workbook in memory, where
// this reader counts as it goes and stops at a limit.

export interface Worksheet {
  readonly name: string;
  readonly hidden: boolean;
  readonly rows: Rows;
  /** Formulas of two bare figures. Typing `+95-15` makes one, so its result may not be what was meant. */
  readonly sums: readonly { readonly row: number; readonly column: number; readonly formula: string }[];
  /** Set if the sheet is past a limit, and `rows` has only what is inside it. It matters only if the sheet is used. */
  readonly tooLarge?: Refused;
}

const startsWith = (bytes: Uint8Array, mark: readonly number[]) => mark.every((byte, index) => bytes[index] === byte);
const isOldOffice = (bytes: Uint8Array) => startsWith(bytes, [0xd0, 0xcf, 0x11, 0xe0]);

const isZip = (bytes: Uint8Array) => startsWith(bytes, [0x50, 0x4b, 3, 4]);

export const sheetPlace = ({ name }: Pick<Worksheet, 'name'>): string => `sheet ${quoted(name)}`;

export const wholeRows = (sheet: Worksheet): Rows =>
  orRefuse(within(sheetPlace(sheet), sheet.tooLarge ?? ok(sheet.rows)));

/** Gives a workbook's sheets, or the text of any other file. Forms hand out their answers as a zipped CSV. */
export function readSheetsOrText(bytes: Uint8Array): Worksheet[] | string {
  if (isOldOffice(bytes)) throwRefusal('bad-file', 'This is an xls file, or has a password. Save it as plain xlsx.');
  if (!isZip(bytes)) return decodeText(bytes);
  const files = unpack(bytes);
  return files.has('xl/workbook.xml') ? sheetsIn(files) : onlyTextIn(files);
}

function onlyTextIn(files: ReadonlyMap<string, Buffer>): string {
  // A Mac adds a hidden file beside each one that it zips.
  const [only, ...others] = [...files].filter(([path]) => /^[^.].*\.(csv|tsv|txt)$/.test(posix.basename(path)));
  if (!only) {
    throwRefusal('bad-file', 'This is not an xlsx workbook or a zipped CSV. Unzip it, or save it as xlsx or CSV.');
  }
  if (others.length === 0) return orRefuse(load(only[1], decodeText, only[0]));
  throwRefusal('several-tables', `This zip holds ${others.length + 1} files of text. Unzip it, and choose one.`);
}

function sheetsIn(files: Map<string, Buffer>): Worksheet[] {
  const listing = tagsIn(files.get('xl/workbook.xml'), 'sheet');
  if (listing.length === 0) orRefuse(damagedWorkbook);
  const links = tagsIn(files.get('xl/_rels/workbook.xml.rels'), 'Relationship');
  const paths = new Map(links.map(({ Id, Target = '' }) => [Id, posix.resolve('/xl', Target).slice(1).toLowerCase()]));
  const strings = sharedStrings(files.get('xl/sharedstrings.xml'));
  const cells = new CellReader(strings, numberStyles(files.get('xl/styles.xml')));
  return listing.map((attributes) => {
    const { name = '', state = 'visible' } = attributes;
    const path = paths.get(Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1]) ?? '';
    const file = files.get(path);
    files.delete(path);
    const read = file ? within(sheetPlace({ name }), cells.rowsOf(file)) : damagedWorkbook;
    return { name, hidden: state !== 'visible', ...orRefuse(read) };
  });
}

const unescaped = (text: string): string =>
  text.replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

function sharedStrings(file: Buffer | undefined): string[] {
  const strings: string[] = [];
  let [string, phonetic] = ['', false];
  const walked = walkXml(file, {
    open(tag) {
      if (tag === 'si') [string, phonetic] = ['', false];
      if (tag === 'rPh') phonetic = true;
    },
    close(tag, text) {
      if (tag === 't' && !phonetic) string += text;
      if (tag === 'si') strings.push(unescaped(string));
      return undefined;
    },
  });
  orRefuse(walked);
  return strings;
}

type NumberStyle = 'date' | 'percentage' | undefined;

/** The formats that a file need not spell out, by their ids (ECMA-376 part 1, 18.8.30). 27 to 36 and 50 on are East Asian. */
function builtInStyle(id: string): NumberStyle {
  if (/^(9|10)$/.test(id)) return 'percentage';
  return /^(1[4-9]|2[0-27-9]|3[0-6]|4[5-7]|5[0-8])$/.test(id) ? 'date' : undefined;
}

/** These styles hide what was typed: 100% is stored as 1, and a German spreadsheet turns 1.1 into a date. */
function numberStyles(file: Buffer | undefined): NumberStyle[] {
  const codes = new Map(tagsIn(file, 'numFmt').map(({ numFmtId, formatCode }) => [numFmtId, formatCode]));
  return tagsIn(file, 'xf', 'cellXfs').map(({ numFmtId = '' }) => {
    const marks = codes
      .get(numFmtId)
      ?.slice(0, 255)
      .replace(/"[^"]*"|\[[^\]]*\]|\\.|general/gi, '');
    if (marks === undefined) return builtInStyle(numFmtId);
    return /[dmyh]/i.test(marks) ? 'date' : marks.includes('%') ? 'percentage' : undefined;
  });
}

const TWO_FIGURES = /^[+-]?[\d.]{1,9} ?[-+/] ?[+-]?[\d.]{1,9}$/;
const BLANK_ROW = 32;
const DAY = 86_400_000;
const DAYS_TO_1970 = 25_569;

const columnIndex = (letters: string): number =>
  letters.split('').reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0) - 1;

interface Cell {
  readonly attributes: Attributes;
  value?: string;
  formula?: string;
}

/** All the sheets of a workbook share one allowance of text. */
class CellReader {
  private textLeft: number = LIMITS.unpackedBytes;

  constructor(
    private readonly strings: readonly string[],
    private readonly styles: readonly NumberStyle[],
  ) {}

  rowsOf(file: Buffer): Result<Pick<Worksheet, 'rows' | 'sums' | 'tooLarge'>> {
    const sums: Worksheet['sums'][number][] = [];
    const rows: string[][] = [];
    let tooLarge: Refused | undefined;
    let [row, column] = [-1, -1];
    let cell: Cell | undefined;
    const walked = walkXml(file, {
      open(tag, attributes) {
        if (tag === 'row') [row, column] = [attributes.r ? Number(attributes.r) - 1 : row + 1, -1];
        if (tag !== 'c') return;
        const letters = /^[A-Z]{1,3}/.exec(attributes.r ?? '')?.[0];
        column = letters ? columnIndex(letters) : column + 1;
        cell = { attributes };
      },
      close: (tag, text) => {
        if (!cell) return undefined;
        if (tag === 'v' || tag === 't') cell.value = (cell.value ?? '') + text;
        if (tag === 'f') cell.formula = text;
        if (tag !== 'c') return undefined;
        const shown = this.textOf(cell);
        const { formula = '' } = cell;
        cell = undefined;
        if (shown === '') return undefined;
        if (row >= LIMITS.rows) return tooManyRows;
        if (TWO_FIGURES.test(formula)) sums.push({ row, column, formula });
        if (column < LIMITS.columns) return this.put(rows, row, column, shown);
        tooLarge = tooManyColumns;
        return undefined;
      },
    });
    if (walked === tooManyRows) return ok({ rows, sums, tooLarge: tooManyRows });
    return walked.ok ? ok({ rows, sums, tooLarge }) : walked;
  }

  private put(rows: string[][], row: number, column: number, text: string): Refused | undefined {
    if (!Number.isInteger(row) || row < 0) return damagedWorkbook;
    // Blank rows take room too, or a thousand sheets with one cell at the foot of each would fill the memory.
    if ((this.textLeft -= text.length + BLANK_ROW * Math.max(0, row - rows.length)) < 0) {
      return refuse('too-large', `A workbook's cells hold at most ${megabytes(LIMITS.unpackedBytes)} of text.`);
    }
    while (rows.length <= row) rows.push([]);
    const cells = rows[row] ?? [];
    while (cells.length < column) cells.push('');
    cells[column] = text;
    return undefined;
  }

  private textOf({ attributes: { t: type = 'n', s: style }, value, formula }: Cell): string {
    // A formula that was never worked out must not pass for a blank.
    if (formula !== undefined && !value && type !== 'str') return `=${formula}`;
    if (!value) return '';
    if (type === 's') return this.strings[Number(value)] ?? '#REF!';
    if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE';
    const number = Number(value);
    if (type !== 'n' || !Number.isFinite(number)) return unescaped(value);
    const shownAs = this.styles[Number(style)];
    if (shownAs === 'percentage') return `${Number((100 * number).toPrecision(15))}%`;
    const date = shownAs === 'date' && new Date(1000 * Math.round(((number - DAYS_TO_1970) * DAY) / 1000)).toJSON();
    return date ? date.slice(0, 19).replace('T', ' ').replace(' 00:00:00', '') : String(Number(number.toPrecision(15)));
  }
}
