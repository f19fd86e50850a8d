import type { Refusal } from '../../base/core/result';
import type { CardBox } from '../../formats/orders/boxes';
import { standingCells } from '../../formats/orders/typed-order';
import type { OwnVessel } from '../../model/team/team-view';
import type { BoxEntry } from './act';

const HELM_BOXES: readonly CardBox[] = ['bearing', 'elevation', 'burn', 'engines', 'helm'];

const steers = ({ box }: BoxEntry): boolean => box === 'intent' || HELM_BOXES.includes(box);

export interface LeftOut {
  readonly entries: readonly BoxEntry[];
  readonly why: Refusal | 'clash';
}

/** The helm's boxes as they stand, handed in or kept. */
function standingSteering(vessel: OwnVessel): BoxEntry[] {
  const cells = standingCells(vessel);
  return HELM_BOXES.map((box) => ({ vessel: vessel.name, box, text: cells[box] })).filter(({ text }) => text);
}

/**
 * Which of a vessel's boxes fly, and which are left out: at the close of a turn, and so in a preview too.
 * `carded` names the vessels whose cards the team itself handed in.
 */
export function usedBoxes(
  vessel: OwnVessel,
  typed: readonly BoxEntry[],
  carded: readonly string[],
  faultIn: (entries: readonly BoxEntry[]) => LeftOut['why'] | undefined,
): { used: readonly BoxEntry[]; leftOut: LeftOut[] } {
  if (!faultIn(typed)) return { used: typed, leftOut: [] };
  const used: BoxEntry[] = [];
  const leftOut: LeftOut[] = [];
  // Steering is used whole or not at all, so that no burn is made on the wrong heading.
  const steering = typed.filter(steers);
  const groups = [...typed.filter((entry) => !steers(entry)).map((entry) => [entry]), steering];
  const isControls = vessel.card !== undefined && !carded.includes(vessel.name);
  for (const entries of groups.filter(({ length }) => length > 0)) {
    const why = faultIn([...used, ...entries]);
    if (!why) {
      used.push(...entries);
      continue;
    }
    // A burn that the team had handed in or kept was not meant for the heading that it has now.
    const dropped = why !== 'clash' && entries === steering && !isControls ? standingSteering(vessel) : [];
    const untyped = dropped.filter(({ box }) => !entries.some((entry) => entry.box === box));
    leftOut.push({ entries: [...entries, ...untyped], why });
    used.push(...dropped.map((entry) => ({ ...entry, text: '' })));
  }
  return { used, leftOut };
}
