import type { Fill, Style } from 'exceljs';

export const XLSX_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

export const solid = (rgb: string): Fill => ({ type: 'pattern', pattern: 'solid', fgColor: { argb: `FF${rgb}` } });

export const FONT = { name: 'Calibri', size: 11 } as const;

export const HEADING_GROUND = '26303D';

export const HEADING: Partial<Style> = {
  font: { ...FONT, bold: true, color: { argb: 'FFFFFFFF' } },
  fill: solid(HEADING_GROUND),
  alignment: { vertical: 'middle', wrapText: true },
};

/** A spreadsheet reads `_x0041_` in text as an escaped A, so the underscore itself is escaped. */
export const asText = (text: string): string => text.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');
