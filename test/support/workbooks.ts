import { readSheetsOrText, type Worksheet } from '../../src/main/files/xlsx/read-workbook';

export function sheetsOf(workbook: Uint8Array): Worksheet[] {
  const read = readSheetsOrText(workbook);
  if (typeof read === 'string') throw new Error('It is no workbook.');
  return read;
}
