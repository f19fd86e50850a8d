import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { decodeText } from '../../../../src/main/files/disk/decode';
import { load } from '../../../../src/main/files/disk/input';
import { ok, refusalIn } from '../../../../src/shared/base/core/result';

const decoded = (bytes: Uint8Array) => load(bytes, decodeText);

const NAMES = ['Éclair', 'Müller', 'Señor', 'Hélène', 'Bjørn', 'Åsa', 'Intrépide', 'São Paulo', 'Gruß'];
const ORDERS = ['burn 1', 'heading 95° –15°', 'detonate', 'goto the station', 'FIRE LASER! “Alpha”'];
const LINES = NAMES.flatMap((name) => ORDERS.map((order) => `${name}: ${order}\n`));

test.each([
  ['utf8', false],
  ['utf8', true],
  ['utf16le', true],
  ['utf16be', true],
])('one accented line in %s, with a byte-order mark: %s', (encoding, addBOM) => {
  expect(LINES.map((line) => decoded(iconv.encode(line, encoding, { addBOM })))).toEqual(LINES.map(ok));
});

test('one accented line in Windows-1252 is read rightly, or refused if it is too short to tell', () => {
  const unread = LINES.flatMap((line) => {
    const read = decoded(iconv.encode(line, 'windows-1252'));
    if (read.ok) expect(read.value).toBe(line);
    return read.ok ? [] : [line];
  });
  expect(unread.filter((line) => line.length > 15)).toEqual([]);
});

test.each([1, 40])('a stray byte after %i accented lines of UTF-8 is refused with its line', (count) => {
  for (const line of LINES) {
    const bytes = Buffer.concat([Buffer.from(line.repeat(count)), Buffer.from('# caf\xe9\n', 'latin1')]);
    expect(refusalIn(decoded(bytes))).toMatchObject({ cause: 'not-text', place: `line ${count + 1}` });
  }
});

test.each(['utf8', 'windows-1252'])('the first accent of a file in %s may come late', (encoding) => {
  const text = `${'Valiant: burn 1\n'.repeat(9000)}Hélène: burn 1\n`;
  expect(decoded(iconv.encode(text, encoding))).toEqual(ok(text));
});

test('a final Ctrl-Z is dropped', () => {
  expect(decoded(Buffer.from('Valiant: burn 1\r\n\x1a'))).toEqual(ok('Valiant: burn 1\n'));
});

test('UTF-16 with no byte-order mark is refused, and the refusal says what to do', () => {
  expect(refusalIn(decoded(Buffer.from('Valiant: burn 1', 'utf16le')))?.message).toContain('Save it as UTF-8.');
});
