import { ok, present, within, type Result } from '../../base/core/result';
import { cellsOf } from '../../formats/orders/cells-of';
import { viewContext } from '../../formats/orders/context';
import { readCells, type Cells } from '../../formats/orders/read-cells';
import type { Card, CardOrder } from '../../model/orders/card';
import type { OwnVessel, TeamView } from '../../model/team/team-view';
import { isGone } from '../../model/vessels/vessel';
import { amendedCard, checkCard } from '../../movement/planning/check-card';
import type { TeamWorkspace, BoxEntry } from './workspace';

export const takesCard = (vessel: OwnVessel): boolean => !isGone(vessel) && vessel.status !== 'away';

/** The vessels whose cards were handed in, and have since been undone or wiped by Control. */
export const takenBack = (view: TeamView, { carded }: TeamWorkspace): string[] =>
  view.vessels
    .filter((vessel) => carded.includes(vessel.name) && takesCard(vessel) && !vessel.card)
    .map(({ name }) => name);

/** What the boxes show: the card that Control holds, with the team's typing over it. */
export function cellsWith(vessel: OwnVessel, entries: readonly BoxEntry[]): Cells {
  const typed = entries.filter((entry) => entry.vessel === vessel.name);
  const held = cellsOf(vessel.card ?? {}, vessel.name);
  return { ...held, ...Object.fromEntries(typed.map(({ box, text }) => [box, text])) };
}

/** Reads a vessel's boxes, and checks the card that they make. A refusal's place is the box at fault, where one is. */
function readBoxes(
  view: TeamView,
  vessel: OwnVessel,
  entries: readonly BoxEntry[],
): Result<{ order: CardOrder; card: Card }> {
  const how = { replace: true, place: vessel.name };
  const read = readCells(vessel.name, cellsWith(vessel, entries), viewContext(view), how);
  if (!read.ok) return read;
  const order = present(
    read.value.find((each) => each.type === 'card'),
    'card',
  );
  const card = checkCard(view, vessel, amendedCard(vessel, order) ?? {});
  return card.ok ? ok({ order, card: card.value }) : card;
}

export function readCard(view: TeamView, vessel: OwnVessel, entries: readonly BoxEntry[]): Result<Card> {
  const read = readBoxes(view, vessel, entries);
  return read.ok ? ok(read.value.card) : read;
}

/** A whole card for each vessel that has been typed for. Any other keeps the card that Control holds. */
export function ordersFrom(view: TeamView, entries: readonly BoxEntry[]): Result<CardOrder[]> {
  const orders: CardOrder[] = [];
  const typedFor = new Set(entries.map(({ vessel }) => vessel));
  for (const vessel of view.vessels.filter((each) => typedFor.has(each.name) && takesCard(each))) {
    const read = within(vessel.name, readBoxes(view, vessel, entries));
    if (!read.ok) return read;
    orders.push(read.value.order);
  }
  return ok(orders);
}

/** The view as it would be with the typing handed in, so that a torpedo's preview knows of its release. */
export function viewWith(view: TeamView, entries: readonly BoxEntry[]): TeamView {
  const vessels = view.vessels.map((vessel) => {
    const card = entries.some((entry) => entry.vessel === vessel.name) ? readCard(view, vessel, entries) : undefined;
    return card?.ok ? { ...vessel, card: card.value } : vessel;
  });
  return { ...view, vessels };
}
