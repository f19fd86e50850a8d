import { distinct } from '../../base/core/lists';
import { memoised } from '../../base/core/memoised';
import { refusalIn, type Result } from '../../base/core/result';
import { apply } from '../../engine/apply';
import type { Game } from '../../model/game/game';
import type { CardOrder } from '../../model/orders/card';
import type { OwnVessel, TeamView } from '../../model/team/team-view';
import { slotOf, type BoxEntry } from '../../team/station/act';
import { ordersFrom, takesCard } from '../../team/station/cards';
import { conflictsWithControl } from '../../team/station/conflicts';
import { usedBoxes, type LeftOut } from '../../team/station/used-boxes';
import type { TeamWorkspace } from '../../team/station/workspace';
import { viewOf } from '../room/station-state';

export interface BoxesRead {
  readonly orders: readonly CardOrder[];
  readonly leftOut: readonly LeftOut[];
}

/** Only the engine knows whether a fuse may name a contact, so the orders are tried as well as read. */
function checkedOrders(game: Game, view: TeamView, entries: readonly BoxEntry[]): Result<CardOrder[]> {
  const orders = ordersFrom(view, entries);
  const tried = orders.ok ? apply(game, { type: 'orders', team: view.team, orders: orders.value }, false) : orders;
  return tried.ok ? orders : tried;
}

function readVessel(game: Game, view: TeamView, vessel: OwnVessel, workspace: TeamWorkspace): BoxesRead {
  const typed = workspace.entries.filter((entry) => entry.vessel === vessel.name);
  const clashes = conflictsWithControl(view, typed).map(slotOf);
  const ordersOf = memoised((entries: readonly BoxEntry[]) => checkedOrders(game, view, entries));
  const { used, leftOut } = usedBoxes(vessel, typed, workspace.carded, (entries) =>
    entries.some((entry) => clashes.includes(slotOf(entry))) ? 'clash' : refusalIn(ordersOf(entries)),
  );
  const orders = ordersOf(used);
  return orders.ok
    ? { orders: orders.value, leftOut }
    : { orders: [], leftOut: [{ entries: typed, why: orders.refusal }] };
}

/** What flies of a team's typing when the turn closes, and what does not. */
export function readBoxes(game: Game, team: string, workspace: TeamWorkspace): BoxesRead {
  const view = viewOf(game, team);
  const { entries } = workspace;
  const whole = conflictsWithControl(view, entries).length === 0 ? checkedOrders(game, view, entries) : undefined;
  if (whole?.ok) return { orders: whole.value, leftOut: [] };
  const typedFor = distinct(entries.map(({ vessel }) => vessel));
  const read = view.vessels
    .filter((vessel) => typedFor.includes(vessel.name) && takesCard(vessel))
    .map((vessel) => readVessel(game, view, vessel, workspace));
  return { orders: read.flatMap(({ orders }) => orders), leftOut: read.flatMap(({ leftOut }) => leftOut) };
}
