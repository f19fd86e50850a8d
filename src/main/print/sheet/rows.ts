import { closestText, closingText } from '../../../shared/sheet/approach';
import { contactLine, lostLine } from '../../../shared/sheet/sections';
import type { Consort, Sight } from '../../../shared/sheet/sheet';
import type { Direction } from '../../../shared/space/direction';
import {
  bearingText,
  elevationText,
  fixText,
  headingText,
  motionText,
  speedText,
} from '../../../shared/space/notation';
import { columnOf, heading, paragraph, stack, type Block, type Column } from '../pdf/flow';
import type { Page, TextStyle } from '../pdf/page';
import { widthOf } from '../pdf/type';

/** The fixed columns, from the left margin. A word starts at its place, and a figure ends there. */
const AT = { name: 31, rangeWord: 104, range: 168, vectorWord: 264, speed: 327, remarks: 416 };
/** From the end of a range or speed to the end of its bearing, and of its elevation. */
const ANGLES = { bold: [43, 88], regular: [41, 82] } as const;
/** From the right margin. */
const ASSISTS = { closing: 62, closest: 29, turn: 0 };

export const NEAREST_ON_PAPER = 3;

const WORD = { size: 7.5 };
const NAME = { size: 12, bold: true };
const NAME_ROOM = AT.rangeWord - AT.name - 3;

interface Figures extends Direction {
  readonly amount: string;
  /** What follows the amount, the bearing and the elevation. */
  readonly stops: readonly [string, string, string];
}

function drawFigures(page: Page, figures: Figures, end: number, baseline: number, bold: boolean): void {
  const { amount, stops, bearing, elevation } = figures;
  const style: TextStyle = { size: 14, bold, align: 'right' };
  const [bearingEnd, elevationEnd] = ANGLES[bold ? 'bold' : 'regular'];
  const bare = amount === '0k';
  page.text(amount + stops[bare ? 2 : 0], end, baseline, { ...style, width: bold ? 42 : 38 });
  if (bare) return;
  page.text(bearingText(bearing) + stops[1], end + bearingEnd, baseline, style);
  page.text(elevationText(elevation) + stops[2], end + elevationEnd, baseline, style);
}

function drawRange(page: Page, { fix }: Sight, baseline: number): void {
  page.text('range', page.left + AT.rangeWord, baseline, WORD);
  const { bearing, elevation, range } = fix;
  drawFigures(
    page,
    { bearing, elevation, amount: `${range}k`, stops: [',', ',', '.'] },
    page.left + AT.range,
    baseline,
    true,
  );
}

function drawVector(page: Page, { vector }: Sight, baseline: number): void {
  if (!vector) return;
  page.text('Vector', page.left + AT.vectorWord, baseline, WORD);
  const { bearing, elevation, speed } = vector;
  drawFigures(
    page,
    { bearing, elevation, amount: speedText(speed), stops: ['', ',', '.'] },
    page.left + AT.speed,
    baseline,
    false,
  );
}

function drawFlag(page: Page, word: string, top: number): void {
  page.box(page.left, top, 27, 8, { fill: 'black', weight: 0 });
  page.text(word, page.left + 13.5, top + 6.7, { size: 7.5, bold: true, align: 'centre', white: true });
}

function drawAssists(page: Page, { approach }: Sight, baseline: number): void {
  if (!approach) return;
  const { closing, closest } = approach;
  const style: TextStyle = { size: 9.5, align: 'right', width: 28 };
  page.text(speedText(closing), page.right - ASSISTS.closing, baseline, style);
  page.text(closest ? `${closest.range}k` : 'now', page.right - ASSISTS.closest, baseline, {
    ...style,
    bold: !!closest,
  });
  if (closest) page.text(closest.turn.toFixed(1), page.right, baseline, { ...style, width: 25 });
}

/** A name that would have to be small takes a line of its own, over its figures. */
function nameLayout(name: string, room: number, pitch: number) {
  const alone = widthOf(name, { ...NAME, size: 9.5 }) > room;
  const height = pitch + (alone ? 14 : 0);
  return { alone, height, first: pitch / 2 + 5.2, last: height - pitch / 2 + 5.2 };
}

export function sightRow(sight: Sight, listed: 'contact' | 'lost' | 'landmark', pitch: number): Block {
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
        page.text(name, page.left + start, top + first, { ...NAME, width: alone ? page.measure - start : room });
        drawRange(page, sight, baseline);
        drawVector(page, sight, baseline);
      });
      if (listed === 'landmark') page.text('landmark', page.left + AT.vectorWord, baseline, WORD);
      page.text(sight.lostSince ?? '', page.left, top + first + 1.6, { ...WORD, width: 28 });
      page.text(sight.remarks.join(', '), page.left + AT.remarks, baseline, { ...WORD, width: 28 });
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
        page.text(label, page.right - fromRight, top + base.height - 6, { ...WORD, align: 'right' });
      }
    },
  };
}

export const sightsHeading = (title: string, column: Column, height: number, assists: boolean): Block =>
  labelled(heading(title, column, height), assists ? Object.entries(ASSISTS) : []);

export const consortsHeading = (title: string, column: Column, height: number): Block =>
  labelled(heading(title, column, height), [['charge', 0]]);

function nearestStrip(nearest: readonly Sight[], column: Column): Block {
  const assisted = nearest.some(({ approach }) => approach);
  return {
    height: assisted ? 23 : 15,
    draw(page, top) {
      page.text('nearest', page.left, top + 10, WORD);
      nearest.slice(0, NEAREST_ON_PAPER).forEach(({ name, fix, approach }, index) => {
        const { x, width } = columnOf(column, index, NEAREST_ON_PAPER, 8);
        const figures = fixText(fix, ' ');
        const room = width - widthOf(figures, { size: 11, bold: true }) - 4;
        page.sentence(`${name} ${figures}`, () => {
          const taken = page.text(name, x, top + 10, { size: 10.5, width: room, least: 7.5 });
          page.text(figures, x + taken + 4, top + 10, { size: 11, bold: true });
        });
        if (approach)
          page.text(`${closingText(approach)}, ${closestText(approach)}`, x, top + 19.5, { size: 8, width });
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
        page.text(name, x, top + first, { ...NAME, width: alone ? width : room });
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
    { height: 0, draw: (page, top) => page.rule(top, 0.25) },
  ]);
}
