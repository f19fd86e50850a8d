// exceljs writes the design workbook, but not this one: it cannot wait for its reader, dates what it zips, and takes
// several times as long over a million rows. ECMA-376 part 1, section 18, has the elements.
import { columnName } from '../../../shared/base/text/table';
import type { Output } from '../../system/long-work';
import { zipOf } from '../disk/zip';
import { asText, FONT, HEADING_GROUND } from '../xlsx/styles';
import type { Value, WorkbookTable } from './table';

/** The rows from which a column's width and number format are judged. */
const SAMPLE = 500;
/** A spreadsheet holds no more, so a longer table goes on in another sheet. */
const SHEET_ROWS = 1_000_000;

const XML = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const LINKS = `${SCHEMAS}/officeDocument/2006/relationships`;

/** Indexes into `cellXfs`. */
const STYLE = { words: 1, whole: 2, decimal: 3, wordsHeading: 4, figuresHeading: 5 } as const;

function styles(): string {
  const font = (bold = '', colour = '') =>
    `<font>${bold}<sz val="${FONT.size}"/>${colour}<name val="${FONT.name}"/></font>`;
  const fill = (type: string, colour = '') => `<fill><patternFill patternType="${type}">${colour}</patternFill></fill>`;
  const format = (side: string, numFmtId: number, heading = 0) =>
    `<xf numFmtId="${numFmtId}" fontId="${heading}" fillId="${2 * heading}" borderId="0" xfId="0" ` +
    'applyNumberFormat="1" applyFont="1" applyFill="1" applyAlignment="1">' +
    `<alignment horizontal="${side}"${heading ? ' vertical="center" wrapText="1"' : ''} indent="1"/></xf>`;
  const plain = '<xf numFmtId="0" fontId="0" fillId="0" borderId="0"/>';
  return (
    `${XML}<styleSheet ${MAIN}><fonts>${font()}${font('<b/>', '<color rgb="FFFFFFFF"/>')}</fonts>` +
    `<fills>${fill('none')}${fill('gray125')}${fill('solid', `<fgColor rgb="FF${HEADING_GROUND}"/>`)}</fills>` +
    `<borders><border><left/><right/><top/><bottom/><diagonal/></border></borders><cellStyleXfs>${plain}</cellStyleXfs>` +
    `<cellXfs>${plain}${format('left', 0)}${format('right', 0)}${format('right', 2)}` +
    `${format('left', 0, 1)}${format('right', 0, 1)}</cellXfs></styleSheet>`
  );
}

const hex = (mark: string): string => mark.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');

/** XML cannot hold most control characters, so they take the spreadsheet's own escape. */
const xmlText = (text: string): string =>
  asText(text).replace(/[&<>]|[^\P{Cc}\t\n]|[\ufffe\uffff]/gu, (mark) =>
    '&<>'.includes(mark) ? `&#x${hex(mark)};` : `_x${hex(mark)}_`,
  );

function cell(address: string, style: number, value: Value): string {
  if (value === undefined || value === '') return '';
  const opening = `<c r="${address}" s="${style}"`;
  // A string is stored as one, so a name such as =1+1 is never taken for a formula.
  if (typeof value === 'string') {
    return `${opening} t="inlineStr"><is><t xml:space="preserve">${xmlText(value)}</t></is></c>`;
  }
  return `${opening}${typeof value === 'boolean' ? ' t="b"' : ''}><v>${Number(value)}</v></c>`;
}

function columnsOf(titles: readonly string[], sample: readonly Value[][]) {
  return titles.map((title, index) => {
    const values = sample.map((row) => row[index]);
    const texts = values.filter((value) => typeof value === 'string');
    const numbers = values.filter((value) => typeof value === 'number');
    const longest = Math.max(...[...texts, ...title.split(' ')].map(({ length }) => length));
    const figures = numbers.length > 0 || (texts.length === 0 && title.endsWith(')'));
    return {
      letters: columnName(index),
      width: Math.min(80, Math.max(10, longest + 5)),
      style: !figures ? STYLE.words : numbers.every(Number.isInteger) ? STYLE.whole : STYLE.decimal,
      heading: figures ? STYLE.figuresHeading : STYLE.wordsHeading,
    };
  });
}

/** Hands out a table's rows in batches. */
function batchesOf(table: WorkbookTable): () => Promise<Value[][]> {
  const batches = (async function* () {
    let batch: Value[][] = [];
    for await (const rows of table.rows()) {
      for (const row of rows) {
        if (batch.push(row) < SAMPLE) continue;
        yield batch;
        batch = [];
      }
    }
    yield batch;
  })();
  return async () => (await batches.next()).value ?? [];
}

async function* sheetsOf(table: WorkbookTable): AsyncGenerator<[name: string, xml: Output]> {
  const nextBatch = batchesOf(table);
  let batch = await nextBatch();
  const columns = columnsOf(table.titles, batch);
  async function* sheet() {
    const frozen = '<pane xSplit="2" ySplit="1" topLeftCell="C2" activePane="bottomRight" state="frozen"/>';
    const widths = columns.map(
      ({ width }, at) => `<col min="${at + 1}" max="${at + 1}" width="${width}" customWidth="1"/>`,
    );
    const titles = columns.map(({ letters, heading }, at) => cell(`${letters}1`, heading, table.titles[at]));
    yield `${XML}<worksheet ${MAIN}><sheetPr><pageSetUpPr fitToPage="1"/></sheetPr><sheetViews><sheetView workbookViewId="0">${frozen}</sheetView></sheetViews>`;
    yield `<cols>${widths.join('')}</cols><sheetData><row r="1" ht="46" customHeight="1">${titles.join('')}</row>`;
    for (let row = 1; batch.length > 0 && row <= SHEET_ROWS; batch = await nextBatch()) {
      let xml = '';
      for (const values of batch) {
        xml += `<row r="${++row}">`;
        columns.forEach(({ letters, style }, at) => (xml += cell(letters + row, style, values[at])));
        xml += '</row>';
      }
      yield xml;
    }
    yield `</sheetData><autoFilter ref="A1:${columns.at(-1)?.letters}1"/><pageSetup orientation="landscape" fitToHeight="0"/></worksheet>`;
  }
  yield [table.name, sheet()];
  for (let part = 2; batch.length > 0; part++) yield [`${table.name} ${part}`, sheet()];
}

const linksTo = (targets: readonly (readonly [type: string, path: string])[]): string =>
  `${XML}<Relationships xmlns="${SCHEMAS}/package/2006/relationships">` +
  targets
    .map(([type, path], at) => `<Relationship Id="rId${at + 1}" Type="${LINKS}/${type}" Target="${path}"/>`)
    .join('') +
  '</Relationships>';

async function* filesOf(tables: readonly WorkbookTable[]): AsyncGenerator<[string, Output]> {
  const names: string[] = [];
  const pathOf = (index: number) => `worksheets/sheet${index + 1}.xml`;
  yield ['_rels/.rels', [linksTo([['officeDocument', 'xl/workbook.xml']])]];
  for (const table of tables) {
    for await (const [name, xml] of sheetsOf(table)) yield [`xl/${pathOf(names.push(name) - 1)}`, xml];
  }
  const listed = names.map((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="rId${at + 1}"/>`);
  const headings = names.map(
    (name, at) => `<definedName name="_xlnm.Print_Titles" localSheetId="${at}">'${name}'!$1:$1</definedName>`,
  );
  const views = '<bookViews><workbookView/></bookViews>';
  yield [
    'xl/workbook.xml',
    [
      `${XML}<workbook ${MAIN} xmlns:r="${LINKS}">${views}<sheets>`,
      ...listed,
      '</sheets><definedNames>',
      ...headings,
      '</definedNames></workbook>',
    ],
  ];
  yield ['xl/styles.xml', [styles()]];
  const parts = [...names.map((_, at) => ['worksheet', pathOf(at)] as const), ['styles', 'styles.xml'] as const];
  yield ['xl/_rels/workbook.xml.rels', [linksTo(parts)]];
  const types = [...parts, ['sheet.main', 'workbook.xml']].map(
    ([type, path]) =>
      `<Override PartName="/xl/${path}" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`,
  );
  const links = '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>';
  yield [
    '[Content_Types].xml',
    [`${XML}<Types xmlns="${SCHEMAS}/package/2006/content-types">${links}`, ...types, '</Types>'],
  ];
}

export const xlsxOf = (tables: readonly WorkbookTable[]): Output => zipOf(filesOf(tables));
