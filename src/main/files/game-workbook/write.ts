import { PassThrough } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import ExcelJS from 'exceljs';
import { unzipSync, zipSync } from 'fflate';
import { byCodePoint } from '../../../shared/base/core/names';
import { present } from '../../../shared/base/core/result';
import { viewsFor } from '../../../shared/control/replay/stories';
import type { TurnRecord } from '../../../shared/model/game/events';
import type { Game } from '../../../shared/model/game/game';
import { CONTROL, type Audience } from '../../../shared/model/team/audience';
import { viewFor } from '../../../shared/view/view-for';
import { asText, FONT, HEADING } from '../xlsx/styles';
import type { WorkbookTable } from './table';
import { teamTables } from './team-tables';
import { trueTables } from './true-tables';

const STAMP = [2021, 0, 1, 12] as const;
/** The rows from which a column's width and number format are judged. */
const SAMPLE = 500;
/** A spreadsheet holds no more, so a longer table goes on in another sheet. */
const SHEET_ROWS = 1_000_000;

/** The game turn by turn: the truth, or what one team knew. `now` adds what it has been told in the open turn. */
export async function gameWorkbook(
  record: readonly TurnRecord[],
  audience: Audience,
  now: Game = present(record.at(-1), 'turn').opened,
): Promise<Uint8Array<ArrayBuffer>> {
  const tables =
    audience === CONTROL ? trueTables(record) : teamTables(viewsFor(record, audience), viewFor(now, audience));
  const stream = new PassThrough();
  const bytes = buffer(stream);
  const workbook = new ExcelJS.stream.xlsx.WorkbookWriter({ stream, useStyles: true, useSharedStrings: true });
  workbook.creator = workbook.lastModifiedBy = 'Contact: Red Control';
  workbook.created = workbook.modified = new Date(Date.UTC(...STAMP));
  for (const table of tables) writeTable(workbook, table);
  await workbook.commit();
  return undated(await bytes);
}

/** The same game gives the same bytes. A zip keeps local times, so a local date is the same in every time zone. */
function undated(zip: Uint8Array): Uint8Array<ArrayBuffer> {
  const files = Object.entries(unzipSync(zip)).sort(([a], [b]) => byCodePoint(a, b));
  return new Uint8Array(zipSync(Object.fromEntries(files), { mtime: new Date(...STAMP), level: 4 }));
}

function columnsOf(table: WorkbookTable): Partial<ExcelJS.Column>[] {
  const sample: unknown[][] = [];
  for (const row of table.rows()) if (sample.push(row) === SAMPLE) break;
  return table.titles.map((title, index) => {
    const values = sample.map((row) => row[index]);
    const texts = values.filter((value) => typeof value === 'string');
    const numbers = values.filter((value) => typeof value === 'number');
    const longest = Math.max(...[...texts, ...title.split(' ')].map(({ length }) => length));
    const numFmt = numbers.every(Number.isInteger) ? 'General' : '0.00';
    const figures = numbers.length > 0 || (texts.length === 0 && title.endsWith(')'));
    const alignment = { horizontal: figures ? 'right' : 'left', indent: 1 } as const;
    return { width: Math.min(80, Math.max(10, longest + 5)), style: { font: FONT, numFmt, alignment } };
  });
}

function writeTable(workbook: ExcelJS.stream.xlsx.WorkbookWriter, table: WorkbookTable): void {
  const columns = columnsOf(table);
  const open = (name: string) => {
    const sheet = workbook.addWorksheet(name, { views: [{ state: 'frozen', xSplit: 2, ySplit: 1 }] });
    sheet.columns = columns;
    sheet.autoFilter = { from: { row: 1, column: 1 }, to: { row: 1, column: columns.length } };
    const header = sheet.addRow(table.titles);
    header.height = 46;
    header.eachCell((cell) => (cell.style = { ...HEADING, alignment: { ...HEADING.alignment, ...cell.alignment } }));
    header.commit();
    return sheet;
  };
  let [sheet, count] = [open(table.name), 0];
  for (const row of table.rows()) {
    if (count > 0 && count % SHEET_ROWS === 0) {
      sheet.commit();
      sheet = open(`${table.name} ${count / SHEET_ROWS + 1}`);
    }
    count++;
    // A string is stored as one, so a name such as =1+1 is never taken for a formula.
    sheet.addRow(row.map((value) => (typeof value === 'string' ? asText(value) || undefined : value))).commit();
  }
  sheet.commit();
}
