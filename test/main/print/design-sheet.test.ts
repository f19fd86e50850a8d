import { expect, test } from 'vitest';
import { designSheetPdf } from '../../../src/main/print/team/design/design-sheet';
import { PAPERS } from '../../../src/shared/team/sheet/printing';
import { CRUISER, design, houseYard } from '../../support/designs';
import { qpdfComplaints, inkInMargins, overlapsIn, pagesIn, textIn } from '../../support/read-pdf';

test("the Cruiser's sheet is one page, with the rules' figures", () => {
  const { bytes } = designSheetPdf(CRUISER, houseYard(CRUISER), 'a4');
  expect(pagesIn(bytes)).toHaveLength(1);
  expect(qpdfComplaints(bytes)).toBe('');
  for (const words of [
    '111 of 120',
    'T45',
    'Loaded 0.6 1.2 1.8 2.5 3.1 3.7',
    'Total 40 111',
    'Unwise Its command module',
  ]) {
    expect(textIn(bytes)).toContain(words);
  }
});

test("a clock-face ship's sheet gives its helm orders in place of accelerations", () => {
  const tug = design('command module, reactor, flexdrive 8');
  const text = textIn(designSheetPdf(tug, houseYard(tug), 'a4').bytes);
  expect(text).toContain('HELM: DRIVE TYPES');
  expect(text).not.toContain('ACCELERATION');
});

test.each(PAPERS)('a huge design with the longest name keeps within %s paper', (paper) => {
  const hulk = design(
    'command module, 60 engine, 30 armored advanced reactor, 40 laser',
    '100 torpedo',
    'W'.repeat(60),
  );
  const { bytes } = designSheetPdf(hulk, houseYard(hulk), paper);
  expect([overlapsIn(bytes), inkInMargins(bytes, 24)]).toEqual([[], []]);
  expect(textIn(bytes)).toContain('ILLEGAL');
});
