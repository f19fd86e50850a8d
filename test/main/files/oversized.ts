import { strToU8, zipSync } from 'fflate';
import { loadDesigns } from '../../../src/main/files/designs';
import { loadOrders } from '../../../src/main/files/orders';
import { loadScenario } from '../../../src/main/files/scenarios';
import type { Result } from '../../../src/shared/base/core/result';
import { LIMITS } from '../../../src/shared/base/text/limits';
import { EVERY_VESSEL, utf8 } from '../../support/readers';

/** The least that is read as a workbook, with one sheet of these rows. */
const bareWorkbook = (rows: string, more: Record<string, Uint8Array> = {}): Uint8Array =>
  zipSync(
    {
      'xl/workbook.xml': strToU8('<workbook><sheets><sheet name="A" r:id="1"/></sheets></workbook>'),
      'xl/_rels/workbook.xml.rels': strToU8('<Relationships><Relationship Id="1" Target="a.xml"/></Relationships>'),
      'xl/a.xml': strToU8(`<worksheet><sheetData>${rows}</sheetData></worksheet>`),
      ...more,
    },
    { level: 1 },
  );

/** A zip whose first file says that it is small. */
function understated(): Uint8Array {
  const zip = Buffer.from(zipSync({ 'xl/a.xml': new Uint8Array(3 * LIMITS.unpackedBytes) }, { level: 1 }));
  zip.writeUInt32LE(100, 22);
  return zip;
}

const times = (count: number, piece: (index: number) => string) => Array.from({ length: count }, (_, at) => piece(at));

const laughs = ['a0: &a0 [x, x]', ...times(40, (at) => `a${at + 1}: &a${at + 1} [*a${at}, *a${at}, *a${at}]`)].join(
  '\n',
);

const fleet = (ships: number) => `
budget: 1000
designs: { A: { parts: [command module, engine, reactor], carries: [100 torpedo] } }
teams: [{ name: A, vessels: [${times(ships, (at) => `{ name: S${at}, design: A, at: 0 }`).join()}] }]`;

const orders = (bytes: Uint8Array) => loadOrders(bytes, EVERY_VESSEL);

type Case = [what: string, cause: string, read: (bytes: Uint8Array) => Result<unknown>, make: () => Uint8Array];

/** One file past each limit. The tests check the cause, and the benchmark the time and memory. */
// prettier-ignore
export const OVERSIZED: readonly Case[] = [
  ['a large file', 'too-large', orders, () => new Uint8Array(LIMITS.fileBytes + 1)],
  ['a long line', 'too-long', orders, () => utf8(`Valiant: ${'s 1 '.repeat(1e6)}`)],
  ['many lines', 'too-many-rows', orders, () => utf8('\n'.repeat(5e6))],
  ['many orders', 'too-many-orders', orders, () => utf8('Valiant T1-T3: b 1\n'.repeat(LIMITS.rows))],
  ['many CSV rows', 'too-many-rows', orders, () => utf8(`vessel,burn\n${'a,1\n'.repeat(1e6)}`)],
  ['many CSV columns', 'too-many-columns', orders, () => utf8(`vessel,burn\n${','.repeat(5e6)}`)],
  ['many quotation marks', 'too-large', orders, () => utf8(`vessel,burn\n${'"a'.repeat(2e6)}`)],
  ['a workbook that unpacks large', 'too-large', orders, () => bareWorkbook(' '.repeat(LIMITS.unpackedBytes))],
  ['a workbook that understates its size', 'too-large', loadDesigns, understated],
  ['many files in a workbook', 'too-large', orders, () => bareWorkbook('', Object.fromEntries(times(5000, String).map((name) => [name, new Uint8Array()])))],
  ['many workbook rows', 'too-many-rows', orders, () => bareWorkbook('<row><c><v>1</v></c></row>'.repeat(700_000))],
  ['a far row', 'too-many-rows', orders, () => bareWorkbook('<row r="1048576"><c><v>1</v></c></row>')],
  ['a far column', 'too-many-columns', orders, () => bareWorkbook('<row><c r="XFD1"><v>1</v></c></row>')],
  ['one long text in many cells', 'too-large', orders, () => bareWorkbook('<row><c t="s"><v>0</v></c></row>'.repeat(1000), { 'xl/sharedStrings.xml': strToU8(`<si><t>${'a'.repeat(1e6)}</t></si>`) })],
  ['deep XML', 'bad-workbook', orders, () => bareWorkbook('<a>'.repeat(1e6))],
  ['long YAML', 'too-large', loadScenario, () => utf8(`name: ${'a'.repeat(LIMITS.yamlLength)}`)],
  ['dense YAML', 'too-large', loadScenario, () => utf8(`[${'a,'.repeat(500_000)}]`)],
  ['deep brackets', 'too-deep', loadScenario, () => utf8('['.repeat(1e6))],
  ['deep dashes', 'too-deep', loadScenario, () => utf8('- '.repeat(500_000))],
  ['deep indentation', 'too-deep', loadScenario, () => utf8(times(1400, (at) => `${' '.repeat(at)}a:`).join('\n'))],
  ['many aliases', 'too-many-aliases', loadScenario, () => utf8(`- &a x\n${'- *a\n'.repeat(100_000)}`)],
  ['aliases of aliases', 'too-many-aliases', loadDesigns, () => utf8(laughs)],
  ['many vessels', 'too-many', loadScenario, () => utf8(fleet(100))],
];
