import { describe, expect, test } from 'vitest';
import { loadOrders, loadOrdersText } from '../../../../src/main/files/orders';
import { previewOrders } from '../../../../src/shared/control/orders/preview';
import { CONTROL } from '../../../../src/shared/model/team/audience';
import { must, play, sampleText } from '../../../support/games';
import { EVERY_VESSEL, GAME, refusalOf, utf8, workbookOf } from '../../../support/readers';

const read = (file: string | Uint8Array) => loadOrders(typeof file === 'string' ? utf8(file) : file, EVERY_VESSEL, 'f');
const cardsIn = (file: string | Uint8Array) =>
  must(read(file)).orders.map((order) => [order.vessel, order.type === 'card' && order.card]);

const CLEAN = sampleText('first-contact-turn-1.csv');
const CARDS = [
  ['Valiant', { turn: { bearing: 95, elevation: -15 }, thrust: { burn: 1.1 }, scan: 3 }],
  ['Marauder', { turn: { bearing: 113, elevation: -45 }, thrust: { burn: 0 }, scan: 0, reactor: 1 }],
];
const CELLS = CLEAN.trim()
  .split('\n')
  .map((line) => line.split(','));

describe('a table gives the same cards', () => {
  test.each<[string, string | Uint8Array]>([
    ['clean', CLEAN],
    ['with a byte-order mark and CRLF', `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`],
    ['with CR alone', CLEAN.replaceAll('\n', '\r')],
    ['in UTF-16', Buffer.from(`\ufeff${CLEAN.replaceAll(',', '\t')}`, 'utf16le')],
    ['in big-endian UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le').swap16()],
    ['in Windows-1252', Buffer.from(CLEAN.replace('95,-15', '95\xb0,\x9615\xb0'), 'latin1')],
    ['with semicolons and decimal commas', `sep=;\n${CLEAN.replaceAll(',', ';').replace('1.1;3', '1,1;3,0')}`],
    ['with a quoted decimal comma', CLEAN.replace('1.1', '"1,10"')],
    ['under a title, with empty rows', `Orders, Blue and Red\nTurn 1,,\n\n${CLEAN.replaceAll('\n', '\n,,,,,\n\n')}`],
    ['in capitals, with stray spaces', CLEAN.toUpperCase().replaceAll(',', '\u00a0, ')],
    ['with curly quotes and numbers as text', CLEAN.replace('Valiant,95', "“Valiant”,'95")],
    ['with units', CLEAN.replace('bearing', 'Bearing (°)').replace('burn', 'Burn [k]').replace('1.1', '1.1 k')],
    ['in full-width digits and with an exponent', CLEAN.replace('95', '９５').replace('1.1', '1.10E+00')],
    ['copied from a chat', `\`\`\`csv\n${CLEAN}\`\`\``],
    ['with a dash for a blank', CLEAN.replace('3,\n', '3,–\n')],
    ['with columns in another order', CELLS.map((row) => row.toReversed().join('\t')).join('\n')],
    ['with its header twice', `${CLEAN}${CELLS[0]?.join()}\n`],
  ])('%s', (_, file) => expect(cardsIn(file)).toEqual(CARDS));

  test('as a workbook with a title, text numbers, rich text, a formula and a hidden old sheet', async () => {
    const file = await workbookOf((workbook) => {
      workbook.addWorksheet('Notes').addRow(['Fill in the next sheet']);
      workbook.addWorksheet('Old', { state: 'hidden' }).addRows([CELLS[0], ['Valiant', 1]]);
      workbook
        .addWorksheet('Cards')
        .addRows([
          ['Orders'],
          [],
          ['', ...(CELLS[0] ?? [])],
          ['', { richText: [{ text: 'Val' }, { text: 'iant' }] }, '95', -15, { formula: '3.3/3', result: 3.3 / 3 }, 3],
          ['', 'Marauder', 113, '-45°', 0, 0, 1],
        ]);
    });
    expect(cardsIn(file)).toEqual(CARDS);
    expect(must(read(file)).orders[0]?.place).toBe('f, sheet "Cards", row 4');
    expect(cardsIn(must(loadOrdersText(file)))).toEqual(CARDS);
  });
});

test("a form's responses: extra columns are named, and the last row for a vessel in this turn wins", () => {
  const form = [
    'Timestamp,Name,Turn,Which vessel?,Burn,Scan,Release',
    '1/2/2026 10:00,Ann,1,Valiant,oops,1,T1',
    '1/2/2026 10:01,Bo,1,Valiant T1-T2,max,,',
    '1/2/2026 10:02,Ann,1,valiant,2,,',
    '1/2/2026 10:03,Bo,1,Valiant T2,1,,',
    '1/2/2026 10:04,Ann,2,Valiant,3,,',
  ].join('\n');
  expect(cardsIn(form)).toEqual([
    ['Valiant T1', { thrust: { burn: 'max' } }],
    ['Valiant', { thrust: { burn: 2 } }],
    ['Valiant T2', { thrust: { burn: 1 } }],
  ]);
  expect(must(read(form)).notes).toEqual([
    'f, column B: "Name" is ignored.',
    'f, row 2: passed over, as Valiant comes again in row 4.',
    'f, row 3: passed over, as Valiant T2 comes again in row 5.',
    'f, up to row 6: passed over 1 row for other turns.',
  ]);
});

test.each([
  ['vessel,brun\nValiant,1', 'row 1, cell B1', 'Did you mean burn?'],
  ['vesel,burn\nValiant,1', 'row 1, cell A1', 'Did you mean vessel?'],
  ['vessel,burn,Burn (k)\nValiant,1,2', 'row 1, cell C1', 'Column B is already the burn'],
  ['bearing,burn\n95,1', 'row 1', 'needs a column "vessel"'],
  ['vessel,burn\n\nValient,1', 'row 3, cell A3', 'Did you mean Valiant?'],
  ['vessel,burn\n,1', 'row 2, cell A2', 'no vessel'],
  ['vessel;scan\nValiant;1,5', 'row 2, cell B2', 'whole number'],
  ['vessel;bearing\nValiant;95,5', 'row 2, cell B2', 'whole number'],
  ['vessel;scan\nValiant;1 or 2', 'row 2, cell B2', 'left over'],
  ['vessel;bearing\nValiant;0,100', 'row 2, cell B2', 'two ways'],
  ['vessel;burn\nValiant;1,100', 'row 2, cell B2', '1100 or 1.1'],
  ['vessel,burn,scan,reactor\nValiant,1,1,3,', 'row 2, cell B2', 'may be 1,1'],
  ['vessel,scan\nValiant,1,2', 'row 2, cell C2', 'no title'],
  ['vessel,burn\nValiant,#REF!', 'row 2, cell B2', '"#REF!"'],
  ['vessel,burn\n"Valiant,1\nMarauder,2', 'row 2', 'quotation mark'],
  ['Turn 2\nvessel,burn\nValiant,1', 'row 1', 'turn 1 is open'],
  ['turn,vessel,burn\n2,Valiant,1', 'row 2', 'turn 1 is open'],
])('refuses %j', (file, place, words) => {
  expect(refusalOf(read(file))).toMatchObject({
    place: `f, ${place}`,
    message: expect.stringContaining(words) as string,
  });
});

describe('refuses a workbook', () => {
  const withBurn = (burn: unknown) =>
    workbookOf((workbook) =>
      workbook.addWorksheet('A').addRows([
        ['vessel', 'burn'],
        ['Valiant', burn],
      ]),
    );

  test.each([
    ['that made a date of 1.1', new Date('2026-01-01'), '2026-01-01'],
    ['with a formula that was never worked out', { formula: '1+1' }, '=1+1'],
    ['with an error', { error: '#DIV/0!' }, '#DIV/0!'],
  ])('%s', async (_, burn, words) => {
    const { place, message } = refusalOf(read(await withBurn(burn)));
    expect(place).toBe('f, sheet "A", row 2, cell B2');
    expect(message).toContain(words);
  });

  test('with two tables of orders', async () => {
    const file = await workbookOf((workbook) => ['A', 'B'].map((name) => workbook.addWorksheet(name).addRows(CELLS)));
    expect(refusalOf(read(file)).cause).toBe('several-tables');
  });

  test('that is cut short', async () => {
    expect(refusalOf(read((await withBurn(1)).subarray(0, 1500))).cause).toBe('bad-workbook');
  });
});

test('cells with no header are refused as a table, and orders that mention a vessel are still text', () => {
  expect(refusalOf(read('Valiant brun 1,1'))).toMatchObject({ cause: 'unknown-order', place: 'f, line 1' });
  expect(refusalOf(read('Valiant\t95\t-15')).cause).toBe('no-header');
  expect(cardsIn('# one line a ship, vessel, burn\nValiant: scan 1, keep')).toEqual([
    ['Valiant', { scan: 1, keep: true }],
  ]);
});

test('the preview shows the merged card and its warnings, and nothing of what a shot would do', () => {
  const game = play(GAME, 'Valiant: scan 1');
  const { lines, outcome } = must(
    previewOrders(game, 'vessel\tburn\torders\nValiant\t99\tFIRE LASER! Alpha 9', CONTROL),
  );
  expect(lines).toMatchObject([
    { place: 'row 2', team: 'Blue', understood: 'FIRE LASER! Alpha 9' },
    { understood: 'burn 99' },
  ]);
  expect(outcome.cards).toMatchObject([
    { card: 'burn 99, scan 1', changes: ['adds burn 99'], warnings: [expect.stringContaining('99k')] },
  ]);
  expect(outcome.missing).toEqual([{ team: 'Red', isWholeTeam: true, ships: ['Marauder', 'Valkyrie', 'Phantom'] }]);
  expect(refusalOf(previewOrders(game, 'vessel,guard\nPicket,50', CONTROL)).cause).toBe('no-laser');
});
