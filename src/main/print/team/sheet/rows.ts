import {
  bearingText,
  elevationText,
  fixText,
  headingText,
  motionText,
  speedText,
} from '../../../../shared/base/space/notation';
import { closestText, closingText } from '../../../../shared/team/sheet/approach';
import { contactLine, lostLine } from '../../../../shared/team/sheet/sections';
import type { Consort, ContactRow } from '../../../../shared/team/sheet/sheet';
import { columnOf, headingBlock, paragraph, rule, stack, type Block, type Column } from '../../pdf/flow';
import type { Page, TextStyle } from '../../pdf/page';
import { widthOf } from '../../pdf/text-fit';

/** The fixed columns, from the left margin. A word starts at its place, and a figure ends there. */
const AT = {
  name: 31,
  rangeWord: 104,
  range: 168,
  bearing: 211,
  elevation: 256,
  vectorWord: 264,
  speed: 327,
  course: 368,
  climb: 409,
  remarks: 416,
};

/** From the right margin. */
const ASSISTS = { closing: 62, closest: 29, turn: 0 };

export const NEAREST_ON_PAPER = 3;

const LEAST_SHRUNK = 0.78;
const NAME_ROOM = AT.rangeWord - AT.name - 3;

// A PDF of a large game sets tens of thousands of these, so the styles are made once and all have one shape.
const style = (size: number, bold: boolean, align: TextStyle['align'], width: number): TextStyle => ({
  size,
  bold,
  align,
  width,
});
const WORD = style(7.5, false, 'left', 28);
const LANDMARK = style(7.5, false, 'left', 60);
const FIX = style(14, true, 'right', 42);
const MOTION = style(14, false, 'right', 38);
const ASSIST = style(9.5, false, 'right', 27);
const CLOSEST = style(9.5, true, 'right', 27);
const NEAR = style(11, true, 'left', 120);
const nameStyle = (width: number) => style(12, true, 'left', width);

function drawRange(page: Page, { fix }: ContactRow, baseline: number): void {
  const { left } = page;
  page.text('range', left + AT.rangeWord, baseline, WORD);
  page.text(fix.range === 0 ? '0k.' : `${fix.range}k,`, left + AT.range, baseline, FIX);
  if (fix.range === 0) return;
  page.text(`${bearingText(fix.bearing)},`, left + AT.bearing, baseline, FIX);
  page.text(`${elevationText(fix.elevation)}.`, left + AT.elevation, baseline, FIX);
}

function drawVector(page: Page, { vector }: ContactRow, baseline: number): void {
  if (!vector) return;
  const { left } = page;
  page.text('Vector', left + AT.vectorWord, baseline, WORD);
  page.text(vector.speed === 0 ? '0k.' : speedText(vector.speed), left + AT.speed, baseline, MOTION);
  if (vector.speed === 0) return;
  page.text(`${bearingText(vector.bearing)},`, left + AT.course, baseline, MOTION);
  page.text(`${elevationText(vector.elevation)}.`, left + AT.climb, baseline, MOTION);
}

function drawFlag(page: Page, word: string, top: number): void {
  page.box(page.left, top, 27, 8, { fill: 'black', weight: 0 });
  page.text(word, page.left + 13.5, top + 6.7, { size: 7.5, bold: true, align: 'centre', white: true });
}

function drawAssists(page: Page, { approach }: ContactRow, baseline: number): void {
  if (!approach) return;
  const { closing, closest } = approach;
  page.text(speedText(closing), page.right - ASSISTS.closing, baseline, ASSIST);
  page.text(closest ? `${closest.range}k` : 'now', page.right - ASSISTS.closest, baseline, closest ? CLOSEST : ASSIST);
  if (closest) page.text(closest.turn.toFixed(1), page.right, baseline, ASSIST);
}

/** A name that would have to be small takes a line of its own, over its figures. */
function nameLayout(name: string, room: number, pitch: number) {
  const alone = widthOf(name, nameStyle(room)) * LEAST_SHRUNK > room;
  const height = pitch + (alone ? 14 : 0);
  return { alone, height, first: pitch / 2 + 5.2, last: height - pitch / 2 + 5.2 };
}

export function sightRow(sight: ContactRow, listed: 'contact' | 'lost' | 'landmark', pitch: number): Block {
  const start = listed === 'landmark' ? 0 : AT.name;
  const room = NAME_ROOM + AT.name - start;
  const name = `${sight.name}:`;
  const { alone, height, first, last } = nameLayout(name, room, pitch);
  return {
    height,
    draw(page, top) {
      const baseline = top + last;
      if (sight.isNew) drawFlag(page, 'NEW', top + first - 13.4);
      page.sentence(listed === 'lost' ? lostLine(sight) : contactLine(sight), () => {
        if (listed === 'contact') page.text('Contact', page.left, top + first + (sight.isNew ? 1.6 : 0), WORD);
        if (listed === 'lost') drawFlag(page, 'LOST', top + first - 13.4);
        page.text(name, page.left + start, top + first, nameStyle(alone ? page.measure - start : room));
        drawRange(page, sight, baseline);
        drawVector(page, sight, baseline);
      });
      if (listed === 'landmark') page.text('landmark', page.left + AT.vectorWord, baseline, LANDMARK);
      page.text(sight.lostSince ?? '', page.left, top + first + 1.6, WORD);
      page.text(sight.remarks.join(', '), page.left + AT.remarks, baseline, WORD);
      drawAssists(page, sight, baseline);
      page.rule(top + height, 0.25);
    },
  };
}

function labelled(base: Block, labels: readonly (readonly [string, number])[]): Block {
  return {
    ...base,
    draw(page, top) {
      base.draw(page, top);
      for (const [label, fromRight] of labels) {
        page.text(label, page.right - fromRight, top + base.height - 6, style(7.5, false, 'right', 28));
      }
    },
  };
}

export const sightsHeading = (title: string, column: Column, height: number, assists: boolean): Block =>
  labelled(headingBlock(title, column, height), assists ? Object.entries(ASSISTS) : []);

export const consortsHeading = (title: string, column: Column, height: number): Block =>
  labelled(headingBlock(title, column, height), [['charge', 0]]);

function nearestStrip(nearest: readonly ContactRow[], column: Column): Block {
  const assisted = nearest.some(({ approach }) => approach);
  return {
    height: assisted ? 24 : 15,
    draw(page, top) {
      page.text('nearest', page.left, top + 10, WORD);
      nearest.slice(0, NEAREST_ON_PAPER).forEach(({ name, fix, approach }, index) => {
        const { x, width } = columnOf(column, index, NEAREST_ON_PAPER, 8);
        const figures = fixText(fix, ' ');
        const room = width - widthOf(figures, NEAR) - 4;
        page.sentence(`${name} ${figures}`, () => {
          const taken = page.text(name, x, top + 10, { size: 10.5, width: room, least: 7.5 });
          page.text(figures, x + taken + 4, top + 10, NEAR);
        });
        if (approach) {
          page.text(`${closingText(approach)}, ${closestText(approach)}`, x, top + 19.5, { size: 8, width });
        }
      });
    },
  };
}

export function consortRow(consort: Consort, { x, width }: Column, pitch: number): Block {
  const name = `${consort.name}:`;
  const room = NAME_ROOM + AT.name;
  const { alone, height, first, last } = nameLayout(name, room, pitch);
  const figures: Block = {
    height,
    draw(page, top) {
      const baseline = top + last;
      const sentence = `${name} range ${fixText(consort.fix)}. Vector ${motionText(consort.vector, ', ')}.`;
      page.sentence(sentence, () => {
        page.text(name, x, top + first, nameStyle(alone ? width : room));
        drawRange(page, consort, baseline);
        drawVector(page, consort, baseline);
      });
      page.text(headingText(consort.heading), x + AT.remarks + 4, baseline, { size: 14 });
      page.text(`${consort.charge}`, page.right, baseline, { size: 14, bold: true, align: 'right', width: 34 });
    },
  };
  const inset = { x: x + AT.name, width: width - AT.name };
  return stack([
    figures,
    ...(consort.remarks.length > 0 ? paragraph(consort.remarks.join('; '), inset, { size: 9, bold: true }) : []),
    ...(consort.nearest.length > 0 ? [nearestStrip(consort.nearest, inset)] : []),
    rule({ x, width }),
  ]);
}
