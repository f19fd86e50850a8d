import { memoised } from '../../base/core/memoised';
import { each, ok, refusalIn, within, type Result } from '../../base/core/result';
import { viewContext } from '../../formats/orders/context';
import type { Cells } from '../../formats/orders/boxes';
import { standingCells, typedOrder } from '../../formats/orders/typed-order';
import type { Card, CardOrder } from '../../model/orders/card';
import type { OwnVessel, TeamView } from '../../model/team/team-view';
import { isGone, type VesselState } from '../../model/vessels/vessel';
import { amendedCard, checkCard } from '../../movement/planning/check-card';
import type { BoxEntry } from './act';
import { checkIntent, navigationWith } from './aims';
import { usedBoxes } from './used-boxes';
import type { TeamWorkspace } from './workspace';

export const takesCard = (vessel: VesselState): boolean => !isGone(vessel) && vessel.status !== 'away';

/** The vessels whose cards were handed in, and have since been wiped by Control. */
export const takenBack = (vessels: readonly VesselState[], { carded }: TeamWorkspace): string[] =>
  vessels.filter((vessel) => carded.includes(vessel.name) && takesCard(vessel) && !vessel.card).map(({ name }) => name);

const typedFor = (vessel: OwnVessel, entries: readonly BoxEntry[]): Cells =>
  Object.fromEntries(entries.filter((entry) => entry.vessel === vessel.name).map(({ box, text }) => [box, text]));

/** What the boxes show: the orders that Control holds, with the team's typing over them. */
export const cellsWith = (vessel: OwnVessel, entries: readonly BoxEntry[]): Cells => ({
  ...standingCells(vessel),
  ...typedFor(vessel, entries),
});

/** Reads a vessel's boxes, and checks the card that they make. A refusal's place is the box at fault, where one is. */
function readBoxes(
  view: TeamView,
  vessel: OwnVessel,
  entries: readonly BoxEntry[],
): Result<{ order: CardOrder; card: Card }> {
  const read = typedOrder(vessel, typedFor(vessel, entries), viewContext(view));
  if (!read.ok) return read;
  const order = read.value;
  const card = checkCard(view, vessel, amendedCard(vessel, order) ?? {});
  if (!card.ok) return card;
  const aimed = checkIntent(view, vessel, order.card);
  return aimed.ok ? ok({ order, card: card.value }) : aimed;
}

export function readCard(view: TeamView, vessel: OwnVessel, entries: readonly BoxEntry[]): Result<Card> {
  const read = readBoxes(view, vessel, entries);
  return read.ok ? ok(read.value.card) : read;
}

/** An order for each vessel that has been typed for. Any other keeps the card that Control holds. */
export function ordersFrom(view: TeamView, entries: readonly BoxEntry[]): Result<CardOrder[]> {
  const touched = new Set(entries.map(({ vessel }) => vessel));
  const typed = view.vessels.filter((vessel) => touched.has(vessel.name) && takesCard(vessel));
  const read = each(typed, (vessel) => within(vessel.name, readBoxes(view, vessel, entries)));
  return read.ok ? ok(read.value.map(({ order }) => order)) : read;
}

/** The view with the cards that would fly if the turn closed now. A torpedo's preview then knows of its release. */
export function viewWith(view: TeamView, entries: readonly BoxEntry[], carded: readonly string[] = []): TeamView {
  const vessels = view.vessels.map((vessel) => {
    const typed = entries.filter((entry) => entry.vessel === vessel.name);
    if (typed.length === 0) return vessel;
    const read = memoised((some: readonly BoxEntry[]) => readCard(view, vessel, some));
    const { used } = usedBoxes(vessel, typed, carded, (some) => refusalIn(read(some)));
    const card = used.length > 0 ? read(used) : undefined;
    return card?.ok ? { ...vessel, card: card.value, navigation: navigationWith(view, vessel, card.value) } : vessel;
  });
  return { ...view, vessels };
}
