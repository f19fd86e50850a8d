import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { HOUSE_PARTS } from '../../src/shared/model/rules/catalogue';

const rowsOf = (page: string): string[][] =>
  readFileSync(`docs/players/${page}`, 'utf8')
    .split('\n')
    .map((line) => line.split('|').map((cell) => cell.trim()))
    .map((cells) => cells.slice(1, -1));

test("the manual's catalogue is the game's", () => {
  const rows = [...rowsOf('rules.md'), ...rowsOf('table-rules.md')];
  for (const { name, fits, mass, cost, drive } of HOUSE_PARTS) {
    const row = rows.find(([first]) => first === name);
    if (!drive) {
      expect(row?.slice(0, 4)).toEqual([name, fits.join(', ').replace('torpedo', 'by itself'), `${mass}`, `${cost}`]);
    } else if (drive.system === 'drive-types') {
      expect([name, row?.[1], row?.[3]]).toEqual([name, `1-${drive.maxRating}`, `${drive.costPerRating}`]);
    }
  }
});
