import { distinct } from '../../../../shared/base/core/lists';
import { boxLabel, CARD_BOXES } from '../../../../shared/formats/orders/boxes';
import type { Warning } from '../../../../shared/model/vessels/move';
import type { VesselState } from '../../../../shared/model/vessels/vessel';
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

/** A salvo's vessels mostly share their warnings, and then need no names. */
export function warningLines(warnings: readonly Warning[], vessels: readonly string[]): string[] {
  const messages = distinct(warnings.map(({ message }) => message));
  return messages.map((message) => {
    const warned = warnings.filter((warning) => warning.message === message).map(({ vessel }) => vessel);
    return vessels.every((name) => warned.includes(name)) ? message : `${warned.join(', ')}: ${message}`;
  });
}
