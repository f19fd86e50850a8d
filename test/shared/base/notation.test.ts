import { expect, test } from 'vitest';
import { along, fixFrom, printedRange } from '../../../src/shared/base/space/direction';
import { fixText, vectorText } from '../../../src/shared/base/space/notation';
import { ZERO } from '../../../src/shared/base/space/vector';
import { contactName, isContactName } from '../../../src/shared/model/names/contact-names';
import { shortCodes } from '../../../src/shared/model/vessels/short-codes';

test.each([
  { size: 2.8, bearing: 95, elevation: -15, printed: 'V 2.8k 95° -15°' },
  { size: 12, bearing: 113, elevation: 45, printed: 'V 12k 113° +45°' },
  { size: 1.25, bearing: 359.5, elevation: -0.4, printed: 'V 1.3k 0° +0°' },
  { size: 3, bearing: 10.5, elevation: -10.5, printed: 'V 3k 11° -11°' },
  { size: 3, bearing: 123, elevation: -89.5, printed: 'V 3k 0° -90°' },
  { size: 0.049, bearing: 40, elevation: 10, printed: 'V 0k' },
])('$size k at $bearing, $elevation prints as $printed', ({ size, printed, ...direction }) => {
  expect(vectorText(along(direction, size))).toBe(printed);
});

test('a range that prints as 0k has no direction', () => {
  expect(fixText(fixFrom(ZERO, [0.3, 0.3, 0]))).toBe('0k');
});

test('50.5k is 51k in every direction', () => {
  const ranges = new Set<number>();
  for (let bearing = 0; bearing < 360; bearing += 7) {
    for (let elevation = -90; elevation <= 90; elevation += 9) {
      ranges.add(printedRange(ZERO, along({ bearing, elevation }, 50.5)));
    }
  }
  expect([...ranges]).toEqual([51]);
});

test('contact names run to Zulu and start again with a number', () => {
  expect([0, 1, 25, 26, 27, 52].map(contactName)).toEqual(['Alpha', 'Bravo', 'Zulu', 'Alpha2', 'Bravo2', 'Alpha3']);
  expect(['alpha', 'ZULU12', 'Alpha 2', 'Alphabet'].map(isContactName)).toEqual([true, true, false, false]);
});

test('short codes are unique within a team', () => {
  const own = [{ name: 'Valiant' }, { name: 'Valiant T1', ship: 'Valiant' }, { name: 'Valour' }, { name: 'Éclair 12' }];
  expect([...shortCodes(own).values()]).toEqual(['VAL', 'VALT1', 'VAL2', 'ECL12']);
});
