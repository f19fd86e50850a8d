import type { Paper } from '../../../shared/sheet/printing';
import { faceOf, fitted, type Type } from './type';
import type { Line, Typeface } from './typeface';

const SIZES = { a4: [595.28, 841.89], letter: [612, 792] } as const;
const MARGIN = 30;
const LEAST_SIZE = 6;
/** Four Bézier curves with this handle make an ellipse. */
const HANDLE = 0.5523;

export type Point = readonly [x: number, y: number];

export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface TextStyle extends Type {
  readonly align?: 'left' | 'centre' | 'right';
  /** The text shrinks to this width, and is cut short with an ellipsis once it is down to `least` points. */
  readonly width?: number;
  readonly least?: number;
  readonly white?: boolean;
}

/** Paper is black on white: weight and dashes do the work of colour. */
export interface Pen {
  /** 0 for no outline. */
  readonly weight?: number;
  readonly dash?: readonly [on: number, off: number];
  readonly fill?: 'black' | 'white';
}

const n = (value: number): number => Math.round(value * 100) / 100;

/** One side of paper, measured in points from its top left corner. */
export class Page {
  readonly width: number;
  readonly height: number;
  readonly left = MARGIN;
  readonly top = MARGIN;
  readonly right: number;
  readonly bottom: number;
  /** From the left margin to the right. */
  readonly measure: number;
  readonly lines = new Map<Line, Typeface>();
  content = '';

  constructor(readonly paper: Paper) {
    [this.width, this.height] = SIZES[paper];
    this.right = this.width - MARGIN;
    this.bottom = this.height - MARGIN;
    this.measure = this.right - this.left;
  }

  /** One line on a baseline. Gives the width that it took. */
  text(words: string, x: number, baseline: number, style: TextStyle): number {
    if (words === '') return 0;
    const least = Math.min(style.size, style.least ?? LEAST_SIZE);
    const { text, size } = fitted(words, style, style.width ?? Infinity, least);
    const face = faceOf(style);
    const line = face.line(text);
    const width = (line.width * size) / 1000;
    const start = style.align === 'right' ? x - width : style.align === 'centre' ? x - width / 2 : x;
    const shown = `BT/${face.id} ${n(size)} Tf 1 0 0 -1 ${n(start)} ${n(baseline)} Tm[${line.shown}]TJ ET`;
    this.content += style.white ? `1 g ${shown} 0 g\n` : `${shown}\n`;
    this.lines.set(line, face);
    return width;
  }

  /** Words set in columns are copied, searched and read aloud as the one sentence that they make. */
  sentence(text: string, draw: () => void): void {
    const utf16 = Buffer.from(text, 'utf16le').swap16().toString('hex');
    this.content += `/Span<</ActualText<feff${utf16}>>>BDC\n`;
    draw();
    this.content += 'EMC\n';
  }

  line(x1: number, y1: number, x2: number, y2: number, pen: Pen = {}): void {
    this.paint(`${n(x1)} ${n(y1)} m ${n(x2)} ${n(y2)} l`, pen);
  }

  /** Many lines with one pen. */
  strokes(lines: readonly (readonly [Point, Point])[], pen: Pen = {}): void {
    if (lines.length === 0) return;
    this.paint(lines.map(([from, to]) => `${n(from[0])} ${n(from[1])} m ${n(to[0])} ${n(to[1])} l`).join(' '), pen);
  }

  /** From margin to margin. */
  rule(y: number, weight = 0.4): void {
    this.line(this.left, y, this.right, y, { weight });
  }

  box(x: number, y: number, width: number, height: number, pen: Pen = {}): void {
    this.paint(`${n(x)} ${n(y)} ${n(width)} ${n(height)} re`, pen);
  }

  polygon(points: readonly Point[], pen: Pen = {}): void {
    this.paint(`${points.map(([x, y], index) => `${n(x)} ${n(y)} ${index === 0 ? 'm' : 'l'}`).join(' ')} h`, pen);
  }

  ellipse(x: number, y: number, across: number, down: number, pen: Pen = {}): void {
    const [left, right, top, bottom] = [n(x - across), n(x + across), n(y - down), n(y + down)];
    const [x0, x1, y0, y1] = [x - across * HANDLE, x + across * HANDLE, y - down * HANDLE, y + down * HANDLE].map(n);
    const [cx, cy] = [n(x), n(y)];
    const upper = `${left} ${y0} ${x0} ${top} ${cx} ${top} c ${x1} ${top} ${right} ${y0} ${right} ${cy} c`;
    const lower = `${right} ${y1} ${x1} ${bottom} ${cx} ${bottom} c ${x0} ${bottom} ${left} ${y1} ${left} ${cy} c`;
    this.paint(`${left} ${cy} m ${upper} ${lower} h`, pen);
  }

  circle(x: number, y: number, radius: number, pen: Pen = {}): void {
    this.ellipse(x, y, radius, radius, pen);
  }

  private paint(path: string, { weight = 0.5, dash, fill }: Pen): void {
    const paint = `${weight} w ${path} ${!fill ? 'S' : weight > 0 ? 'B' : 'f'}`;
    const state = `${dash ? `[${dash[0]} ${dash[1]}]0 d ` : ''}${fill === 'white' ? '1 g ' : ''}`;
    this.content += state ? `q ${state}${paint} Q\n` : `${paint}\n`;
  }
}
