import type { Viewport, ScreenPoint } from '../camera/viewport';

export interface Label {
  readonly key: string;
  readonly text: string;
  readonly note?: string;
  readonly at: ScreenPoint;
  /** This many pixels are kept clear around `at`. With none, the label is centred there or left out. */
  readonly clearance: number;
  readonly colour: string;
  readonly size: number;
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
export const NOTE_SIZE = 0.82;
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
const SLOTS = [1, 2.4, 4].flatMap((reach) => SIDES.map(([x, y]) => ({ x, y, reach })));

export const isOnLeader = (slot: number): boolean => slot >= SIDES.length;

type Box = Pick<PlacedLabel, 'left' | 'top' | 'width' | 'height'>;

const overlap = (a: Box, b: Box): boolean =>
  a.left < b.left + b.width && b.left < a.left + a.width && a.top < b.top + b.height && b.top < a.top + a.height;

function gapTo({ left, top, width, height }: Box, { x, y }: ScreenPoint): number {
  const across = Math.max(left - x, 0, x - left - width);
  const down = Math.max(top - y, 0, y - top - height);
  return Math.sqrt(across * across + down * down);
}

const STACK_PIXELS = 9;

interface Stack {
  readonly label: Label;
  more: number;
}

const isOnTop = (a: Label, b: Label): boolean =>
  a.rank === b.rank && Math.abs(a.at.x - b.at.x) + Math.abs(a.at.y - b.at.y) < STACK_PIXELS;

/** A salvo flies as one, so minor labels of one colour on one spot become `Valiant T1 +2`. */
function stacked(ranked: readonly Label[]): Label[] {
  const stacks: Stack[] = [];
  const byColour = new Map<string, Stack[]>();
  for (const label of ranked) {
    // Labels past this many would find no room anyway.
    if (stacks.length === MOST_LABELS * 3) break;
    const alike = byColour.get(label.colour) ?? [];
    const under = label.stacks ? alike.find((stack) => isOnTop(label, stack.label)) : undefined;
    if (under) under.more++;
    else {
      const stack = { label, more: 0 };
      stacks.push(stack);
      alike.push(stack);
      byColour.set(label.colour, alike);
    }
  }
  return stacks.map(({ label, more }) => (more > 0 ? { ...label, text: `${label.text} +${more}` } : label));
}

/** Labels are placed by rank. Each first tries its slot from the last frame, so that it stays still. */
export function placeLabels(
  labels: readonly Label[],
  frame: Pick<Viewport, 'width' | 'height'>,
  widthOf: (text: string) => number,
  lastSlots: ReadonlyMap<string, number> = new Map(),
): PlacedLabel[] {
  const ranked = stacked(labels.toSorted((a, b) => b.rank - a.rank));
  const majors = ranked.filter(({ rank, clearance }) => rank >= MAJOR && clearance > 0).slice(0, MOST_LABELS);
  const taken: Box[] = majors.map(({ at, clearance }) => ({
    left: at.x - clearance * 0.6,
    top: at.y - clearance * 0.6,
    width: clearance * 1.2,
    height: clearance * 1.2,
  }));
  const placed: PlacedLabel[] = [];
  const isFree = (box: Box): boolean =>
    box.left >= 0 &&
    box.top >= 0 &&
    box.left + box.width <= frame.width &&
    box.top + box.height <= frame.height &&
    !taken.some((other) => overlap(box, other));
  // A label with no leader line is read as naming whichever marker lies nearest to it.
  function isUnmistakable(box: PlacedLabel): boolean {
    if (box.label.clearance === 0 || isOnLeader(box.slot)) return true;
    const nearest = gapTo(box, box.label.at) - STACK_PIXELS / 3;
    return majors.every(({ at }) => gapTo(box, at) >= nearest);
  }
  const place = (label: Label): PlacedLabel | undefined =>
    findSlot(label, widthOf, (box) => isFree(box) && isUnmistakable(box), lastSlots.get(label.key));
  for (const label of ranked) {
    if (placed.length === MOST_LABELS) break;
    const box = place(label) ?? (label.note ? place({ ...label, note: undefined }) : undefined);
    if (!box) continue;
    taken.push(box);
    placed.push(box);
  }
  return placed;
}

function findSlot(
  label: Label,
  widthOf: (text: string) => number,
  isFree: (box: PlacedLabel) => boolean,
  lastSlot = -1,
): PlacedLabel | undefined {
  const { at, clearance, size, note } = label;
  const width = Math.max(widthOf(label.text), note ? widthOf(note) * NOTE_SIZE : 0) * size + 6;
  const height = size * (note ? 2.3 : 1.3);
  const slots = clearance === 0 ? 1 : label.rank >= MAJOR ? SLOTS.length : 2;
  for (let attempt = -1; attempt < slots; attempt++) {
    const slot = attempt < 0 ? lastSlot : attempt;
    const side = SLOTS[slot];
    if (!side) continue;
    const gap = clearance * side.reach * (side.x && side.y ? 0.62 : 1);
    const { x, y } = clearance === 0 ? { x: 0, y: 0 } : side;
    const left = at.x + x * (gap + width / 2) - width / 2;
    const top = at.y + y * (gap + height / 2) - height / 2;
    const box = { label, slot, left, top, width, height };
    if (isFree(box)) return box;
  }
  return undefined;
}
