import { boxLabel, CARD_BOXES } from '../../../shared/orders/boxes';
import type { VesselState } from '../../../shared/vessels/vessel';
import { sharedCell, type Typed } from './typed-card';

export const turnCaution = (begun: number | undefined, open: number): string[] =>
  begun === undefined || begun === open ? [] : [`This was begun in turn ${begun}. Enter saves it for turn ${open}.`];

/** Boxes that another referee has filled in differently since this one began to type in them. */
export const clashCautions = (vessels: readonly VesselState[], typed: Typed, before: Typed): string[] =>
  CARD_BOXES.flatMap((box) => {
    if (before[box] === undefined) return [];
    const now = sharedCell(vessels, box);
    if (now === before[box] || now === typed[box]) return [];
    return `${boxLabel(box)} has just been entered elsewhere as ${now || 'blank'}. Enter replaces it.`;
  });
