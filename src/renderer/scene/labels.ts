import type { Lens, Point } from './lens';
import { BACKDROP } from './pen';

export interface Label {
  readonly key: string;
  readonly text: string;
  readonly note?: string;
  readonly at: Point;
  /** The pixels to keep clear around `at`. With none, the label is centred there or left out. */
  readonly clearance: number;
  readonly colour: string;
  readonly size: number;
  /** Where there is no room for all, the higher rank is written. */
  readonly rank: number;
  readonly stacks?: boolean;
}

export interface PlacedLabel {
  readonly label: Label;
  readonly slot: number;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** Labels of this rank or more may stand off on a leader line, and no label covers what they name. */
export const MAJOR = 5;

const MOST_LABELS = 70;
const NOTE_SIZE = 0.82;
const SIDES = [
  [1, 0],
  [-1, 0],
  [1, -1],
  [1, 1],
  [-1, -1],
  [-1, 1],
  [0, -1],
  [0, 1],
] as const;
const SLOTS = [1, 2.6].flatMap((reach) => SIDES.map(([x, y]) => ({ x, y, reach })));

type Box = Pick<PlacedLabel, 'left' | 'top' | 'width' | 'height'>;

const overlap = (a: Box, b: Box): boolean =>
  a.left < b.left + b.width && b.left < a.left + a.width && a.top < b.top + b.height && b.top < a.top + a.height;

const STACK_PIXELS = 9;

/** A salvo flies as one, so minor labels of one colour on one spot become `Valiant T1 +2`. */
function stacked(ranked: readonly Label[]): Label[] {
  const stacks: { label: Label; more: number }[] = [];
  for (const label of ranked) {
    // The rest would find no room anyway.
    if (stacks.length === MOST_LABELS * 3) break;
    const onTop = ({ label: { at, colour, rank } }: (typeof stacks)[number]): boolean =>
      Math.abs(at.x - label.at.x) + Math.abs(at.y - label.at.y) < STACK_PIXELS &&
      colour === label.colour &&
      rank === label.rank;
    const stack = label.stacks ? stacks.find(onTop) : undefined;
    if (stack) stack.more++;
    else stacks.push({ label, more: 0 });
  }
  return stacks.map(({ label, more }) => (more > 0 ? { ...label, text: `${label.text} +${more}` } : label));
}

/** Greedy, by rank. A label tries the slot that it had in the last frame first, so that it does not flit about. */
export function placeLabels(
  labels: readonly Label[],
  frame: Pick<Lens, 'width' | 'height'>,
  widthOf: (text: string) => number,
  lastSlots: ReadonlyMap<string, number> = new Map(),
): PlacedLabel[] {
  const ranked = stacked(labels.toSorted((a, b) => b.rank - a.rank));
  const taken: Box[] = ranked
    .filter(({ rank, clearance }) => rank >= MAJOR && clearance > 0)
    .slice(0, MOST_LABELS)
    .map(({ at, clearance }) => ({
      left: at.x - clearance * 0.6,
      top: at.y - clearance * 0.6,
      width: clearance * 1.2,
      height: clearance * 1.2,
    }));
  const placed: PlacedLabel[] = [];
  for (const label of ranked) {
    if (placed.length === MOST_LABELS) break;
    const { at, clearance, size, note } = label;
    const width = Math.max(widthOf(label.text), note ? widthOf(note) * NOTE_SIZE : 0) * size + 6;
    const height = size * (note ? 2.3 : 1.3);
    const slots = clearance === 0 ? 1 : label.rank >= MAJOR ? SLOTS.length : 2;
    for (let attempt = -1; attempt < slots; attempt++) {
      const slot = attempt < 0 ? (lastSlots.get(label.key) ?? -1) : attempt;
      const side = SLOTS[slot];
      if (!side) continue;
      const gap = clearance * side.reach * (side.x && side.y ? 0.75 : 1);
      const [x, y] = clearance === 0 ? [0, 0] : [side.x, side.y];
      const left = at.x + x * (gap + width / 2) - width / 2;
      const top = at.y + y * (gap + height / 2) - height / 2;
      if (left < 0 || top < 0 || left + width > frame.width || top + height > frame.height) continue;
      const box = { label, slot, left, top, width, height };
      if (taken.some((other) => overlap(box, other))) continue;
      taken.push(box);
      placed.push(box);
      break;
    }
  }
  return placed;
}

export const fontOf = (size: number, weight = 560): string =>
  `${weight} ${size.toFixed(1)}px 'Inter Variable', system-ui, sans-serif`;

/** Writes labels on a 2D canvas, where a name can only ever be text, and from which pictures are easily taken. */
export class Lettering {
  private readonly widths = new Map<string, number>();
  private slots = new Map<string, number>();

  /** For when a font has arrived. */
  forgetWidths(): void {
    this.widths.clear();
  }

  write(context: CanvasRenderingContext2D, labels: readonly Label[], lens: Lens): void {
    context.font = fontOf(20);
    const placed = placeLabels(labels, lens, (text) => this.widthOf(context, text), this.slots);
    this.slots = new Map(placed.map(({ label, slot }) => [label.key, slot]));
    context.textBaseline = 'middle';
    context.textAlign = 'left';
    context.lineJoin = 'round';
    for (const box of placed) if (box.slot >= SIDES.length) drawLeader(context, box);
    context.strokeStyle = `${BACKDROP}b0`;
    context.lineWidth = 3;
    // Setting a font is slow, so lines of one size are written together.
    const lines = placed.flatMap(({ label: { text, note, size, colour }, left, top }) => [
      { text, size, colour, x: left + 3, y: top + size * 0.7 },
      ...(note ? [{ text: note, size: size * NOTE_SIZE, colour: '#b4bfd0', x: left + 3, y: top + size * 1.75 }] : []),
    ]);
    let fontSize = 0;
    for (const { text, size, colour, x, y } of lines.sort((a, b) => a.size - b.size)) {
      if (size !== fontSize) context.font = fontOf((fontSize = size));
      context.fillStyle = colour;
      context.strokeText(text, x, y);
      context.fillText(text, x, y);
    }
  }

  private widthOf(context: CanvasRenderingContext2D, text: string): number {
    let width = this.widths.get(text);
    if (width === undefined) {
      if (this.widths.size > 5000) this.widths.clear();
      this.widths.set(text, (width = context.measureText(text).width / 20));
    }
    return width;
  }
}

function drawLeader(context: CanvasRenderingContext2D, { label, left, top, width, height }: PlacedLabel): void {
  const x = Math.min(left + width, Math.max(left, label.at.x));
  const y = Math.min(top + height, Math.max(top, label.at.y));
  context.strokeStyle = label.colour;
  context.lineWidth = 0.6;
  context.beginPath();
  context.moveTo(label.at.x + (x - label.at.x) * 0.3, label.at.y + (y - label.at.y) * 0.3);
  context.lineTo(x, y);
  context.stroke();
}
