import { clamp } from '../../../shared/base/space/rounding';
import type { Viewport } from '../camera/viewport';
import { BACKDROP } from './colours';
import { isOnLeader, NOTE_SIZE, placeLabels, type Label, type PlacedLabel } from './labels';

const MOST_WIDTHS = 5000;

export const fontOf = (size: number): string => `560 ${size.toFixed(1)}px 'Inter Variable', system-ui, sans-serif`;

/** Labels go on a 2D canvas, where a name can only ever be text, and from which pictures are easily taken. */
export class LabelWriter {
  private readonly widths = new Map<string, number>();
  private slots = new Map<string, number>();

  forgetWidths(): void {
    this.widths.clear();
  }

  write(context: CanvasRenderingContext2D, labels: readonly Label[], viewport: Viewport): void {
    const placed = placeLabels(labels, viewport, (text) => this.widthOf(context, text), this.slots);
    // A slot on a leader line is forgotten, so that the label moves back as soon as there is room.
    this.slots = new Map(placed.map(({ label, slot }) => [label.key, isOnLeader(slot) ? -1 : slot]));
    context.textBaseline = 'middle';
    context.textAlign = 'left';
    context.lineJoin = 'round';
    for (const box of placed) if (isOnLeader(box.slot)) drawLeader(context, box);
    context.strokeStyle = `${BACKDROP}d8`;
    context.lineWidth = 3;
    // Setting a font is slow, so lines of one size are written together.
    const lines = placed.flatMap(({ label: { text, note, size, colour }, left, top }) => [
      { text, size, colour, x: left + 3, y: top + size * 0.7 },
      ...(note ? [{ text: note, size: size * NOTE_SIZE, colour: '#b4bfd0', x: left + 3, y: top + size * 1.75 }] : []),
    ]);
    let fontSize = 0;
    for (const { text, size, colour, x, y } of lines.sort((a, b) => a.size - b.size)) {
      if (size !== fontSize) context.font = fontOf(size);
      fontSize = size;
      context.fillStyle = colour;
      context.strokeText(text, x, y);
      context.fillText(text, x, y);
    }
  }

  private widthOf(context: CanvasRenderingContext2D, text: string): number {
    let width = this.widths.get(text);
    if (width === undefined) {
      if (this.widths.size > MOST_WIDTHS) this.widths.clear();
      context.font = fontOf(20);
      width = context.measureText(text).width / 20;
      this.widths.set(text, width);
    }
    return width;
  }
}

function drawLeader(context: CanvasRenderingContext2D, { label, left, top, width, height }: PlacedLabel): void {
  const x = clamp(label.at.x, left, left + width);
  const y = clamp(label.at.y, top, top + height);
  context.strokeStyle = label.colour;
  context.lineWidth = 0.6;
  context.beginPath();
  context.moveTo(label.at.x + (x - label.at.x) * 0.3, label.at.y + (y - label.at.y) * 0.3);
  context.lineTo(x, y);
  context.stroke();
}
