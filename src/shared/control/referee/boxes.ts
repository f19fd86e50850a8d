import { distinct } from '../../base/core/lists';
import type { Refusal, Result } from '../../base/core/result';
import { apply } from '../../engine/apply';
import type { CardBox } from '../../formats/orders/boxes';
import { standingCells } from '../../formats/orders/typed-order';
import type { Game } from '../../model/game/game';
import type { CardOrder } from '../../model/orders/card';
import type { OwnVessel, TeamView } from '../../model/team/team-view';
import { slotOf, type BoxEntry } from '../../team/station/act';
import { ordersFrom, takesCard } from '../../team/station/cards';
import { conflictsWithControl } from '../../team/station/conflicts';
import type { TeamWorkspace } from '../../team/station/workspace';
import { viewOf } from '../room/station-state';

const HELM_BOXES: readonly CardBox[] = ['bearing', 'elevation', 'burn', 'engines', 'helm'];

const steers = ({ box }: BoxEntry): boolean => box === 'intent' || HELM_BOXES.includes(box);

export interface LeftOut {
  readonly entries: readonly BoxEntry[];
  readonly why: Refusal | 'clash';
}

export interface BoxesRead {
  readonly orders: readonly CardOrder[];
  readonly leftOut: readonly LeftOut[];
}

/** Only the engine knows whether a name in a box is a target, so the orders are tried as well as read. */
function checkedOrders(game: Game, view: TeamView, entries: readonly BoxEntry[]): Result<CardOrder[]> {
  const orders = ordersFrom(view, entries);
  const tried = orders.ok ? apply(game, { type: 'orders', team: view.team, orders: orders.value }, false) : orders;
  return tried.ok ? orders : tried;
}

/** Typing that would empty the helm's boxes. */
const withoutSteering = (vessel: OwnVessel): BoxEntry[] =>
  HELM_BOXES.flatMap((box) => (standingCells(vessel)[box] ? { vessel: vessel.name, box, text: '' } : []));

function readVessel(game: Game, view: TeamView, vessel: OwnVessel, workspace: TeamWorkspace): BoxesRead {
  const typed = workspace.entries.filter((entry) => entry.vessel === vessel.name);
  const clashes = conflictsWithControl(view, typed).map(slotOf);
  const whole = clashes.length === 0 ? checkedOrders(game, view, typed) : undefined;
  if (whole?.ok) return { orders: whole.value, leftOut: [] };

  const used: BoxEntry[] = [];
  const leftOut: LeftOut[] = [];
  // Steering is used whole or not at all, so that no burn is made on the wrong heading.
  const steering = typed.filter(steers);
  const groups = [...typed.filter((entry) => !steers(entry)).map((entry) => [entry]), steering];
  const isControls = vessel.card !== undefined && !workspace.carded.includes(vessel.name);
  for (const entries of groups.filter(({ length }) => length > 0)) {
    const isClash = entries.some((entry) => clashes.includes(slotOf(entry)));
    const tried = isClash ? undefined : checkedOrders(game, view, [...used, ...entries]);
    if (tried?.ok) used.push(...entries);
    else leftOut.push({ entries, why: tried?.refusal ?? 'clash' });
    // A burn that the team had handed in or kept was not meant for the heading that it has now.
    if (tried?.ok === false && entries === steering && !isControls) used.push(...withoutSteering(vessel));
  }
  const orders = checkedOrders(game, view, used);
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
