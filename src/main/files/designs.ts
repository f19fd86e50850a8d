import { within, type Result } from '../../shared/base/core/result';
import { DELIMITERS, headLines, readDelimited, splitLine } from '../../shared/base/text/table';
import { readDesigns } from '../../shared/formats/scenario/read-designs';
import { scenarioText } from '../../shared/formats/scenario/write';
import { DEFAULT_BUDGET, HOUSE_RULES } from '../../shared/model/rules/rules';
import type { DesignSet } from '../../shared/model/vessels/design';
import { orRefuse, throwRefusal } from '../system/refusal-error';
import { RULES_SHEET } from './design-workbook/layout';
import { isPartsHeading, readFilledSheet } from './design-workbook/read';
import { load, readingAt, type FileInput } from './disk/input';
import { isStockName, stockScenario } from './scenarios';
import { readSheetsOrText, sheetPlace, wholeRows, type Worksheet } from './xlsx/read-workbook';

export const HOUSE_DESIGN_SET: DesignSet = { rules: HOUSE_RULES, budget: DEFAULT_BUDGET, designs: [] };

/** Reads a scenario, a design file, or a design workbook (xlsx or CSV). `against` replaces its rules and budget. */
export function loadDesigns(input: FileInput, name?: string, against?: DesignSet): Result<DesignSet> {
  if (isStockName(input)) {
    const stock = stockScenario(input);
    return stock.ok ? readDesigns(scenarioText(stock.value), against) : stock;
  }
  const read = (bytes: Uint8Array) => {
    const content = readSheetsOrText(bytes);
    return typeof content === 'string' ? fromText(content, against) : fromWorkbook(content, against);
  };
  return load(input, read, name);
}

function fromText(text: string, against?: DesignSet): DesignSet {
  const lines = headLines(text);
  const delimiter = DELIMITERS.find((mark) => lines.some((line) => isPartsHeading(splitLine(line, mark))));
  if (!delimiter) return orRefuse(readDesigns(text, against));
  return readFilledSheet(orRefuse(readDelimited(text, delimiter)), against ?? HOUSE_DESIGN_SET);
}

/** A hidden sheet holds the rules that the workbook was made with. A bar before each line preserves its indent. */
function recordedDesignSet(sheets: readonly Worksheet[]): DesignSet {
  const sheet = sheets.find(({ name }) => name === RULES_SHEET);
  if (!sheet) return HOUSE_DESIGN_SET;
  const lines = wholeRows(sheet).map(([line = '']) => line.slice(1));
  return orRefuse(within(sheetPlace(sheet), readDesigns(lines.join('\n'))));
}

function fromWorkbook(sheets: readonly Worksheet[], against?: DesignSet): DesignSet {
  const [sheet, another] = sheets.filter(({ hidden, rows }) => !hidden && rows.some(isPartsHeading));
  if (!sheet) throwRefusal('bad-file', 'This is not a design workbook: no sheet has "Parts to fit".');
  if (another) throwRefusal('several-tables', 'A second sheet holds designs. Hide or delete one.', sheetPlace(another));
  const rows = wholeRows(sheet);
  const designSet = against ?? recordedDesignSet(sheets);
  return orRefuse(readingAt(sheetPlace(sheet), () => readFilledSheet(rows, designSet)));
}
