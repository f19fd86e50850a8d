import { orderLine } from '../../../shared/model/orders/order-text';
import type { TeamView } from '../../../shared/model/team/team-view';
import {
  entriesText,
  slotOf,
  withEntries,
  type Act,
  type ActOf,
  type ActRequest,
  type BoxEntry,
} from '../../../shared/team/station/act';
import { withFilledIn } from '../../../shared/team/station/filled-in';
import { STATION_LIMITS } from '../../../shared/team/station/limits';
import { type StationState } from '../../../shared/team/station/protocol';
import type { CrewMember, TeamWorkspace } from '../../../shared/team/station/workspace';
import type { OutboxItem } from '../../api/outbox';

export type UnsentAct = ActRequest & OutboxItem;

/** Typing joins the typing before it, so that a word is one request and not one for each letter. */
export function withAct(outbox: readonly UnsentAct[], added: ActRequest): UnsentAct[] {
  const last = outbox.at(-1);
  if (added.act.type === 'write' && last?.act.type === 'write' && !last.tried && last.turn === added.turn) {
    const entries = withEntries(last.act.entries, added.act.entries);
    const fits = entries.length <= STATION_LIMITS.entriesAtOnce;
    if (fits) return [...outbox.slice(0, -1), { ...added, act: { type: 'write', entries } }];
  }
  return [...outbox, added];
}

/** Drops from refused acts whatever the officer has since typed again or handed in again. */
export const withoutSuperseded = (outbox: readonly UnsentAct[]): UnsentAct[] =>
  outbox.flatMap((item, index) => {
    if (!item.refusal) return item;
    const since = outbox.slice(index + 1);
    if (item.act.type === 'hand-in') return since.some(({ act }) => act.type === 'hand-in') ? [] : item;
    if (item.act.type !== 'write') return item;
    const later = since.flatMap(({ turn, act }) => (turn === item.turn ? act : []));
    const retyped = new Set(later.flatMap((act) => (act.type === 'write' ? act.entries.map(slotOf) : [])));
    const entries = item.act.entries.filter((entry) => !retyped.has(slotOf(entry)));
    return entries.length === 0 ? [] : { ...item, act: { type: 'write', entries } };
  });

/** A refused hand-in is no longer news once a team-mate has handed in, or the game has ended. */
export function withoutOvertaken(
  outbox: readonly UnsentAct[],
  before: StationState | undefined,
  { standing, view }: StationState,
): readonly UnsentAct[] {
  const isOvertaken = view.ending !== undefined || (standing.handedIn && before?.standing.handedIn === false);
  return isOvertaken ? outbox.filter(({ act, refusal }) => !refusal || act.type !== 'hand-in') : outbox;
}

export const unsentEntries = (outbox: readonly UnsentAct[], open: number): BoxEntry[] =>
  outbox.flatMap(({ turn, act, refusal }) => (turn === open && act.type === 'write' && !refusal ? act.entries : []));

/** All that the boxes hold: what the station has filled in, the team's typing, and this officer's latest over it. */
export const shownEntries = (view: TeamView, { entries }: TeamWorkspace, outbox: readonly UnsentAct[]): BoxEntry[] =>
  withFilledIn(view, withEntries(entries, unsentEntries(outbox, view.turn)));

/** Whether the crew's list has the officer at just these posts. */
export function isInCrew(crew: readonly CrewMember[], { officer, posts }: ActOf<'take-posts'>): boolean {
  const held = crew.find((member) => member.officer === officer)?.posts ?? [];
  return held.length === posts.length && posts.every((post) => held.includes(post));
}

/** Whether the state shows an accepted act yet. Until it does, dropping the act would make its boxes flicker. */
export function isShown(turn: number, act: Act, { view, bridge: workspace, standing }: StationState): boolean {
  if (turn !== view.turn) return true;
  if (act.type === 'hand-in') return standing.handedIn && workspace.entries.length === 0;
  if (act.type === 'not-ready') return !standing.handedIn;
  if (act.type === 'fill-in') return workspace.filledOn === turn;
  if (act.type === 'take-posts') return isInCrew(workspace.crew, act);
  const isHeld = (typed: BoxEntry) =>
    workspace.entries.some(
      ({ vessel, box, text }) => vessel === typed.vessel && box === typed.box && text === typed.text,
    );
  return act.type !== 'write' || act.entries.every(isHeld);
}

/** What a refused act held, so that nothing typed is lost without a trace. */
export function actText(act: Act): string {
  switch (act.type) {
    case 'write':
      return entriesText(act.entries);
    case 'hand-in':
      return 'Handing in';
    case 'not-ready':
      return 'Not ready';
    case 'resign':
      return 'Resigning';
    case 'offer-draw':
      return act.on === false ? 'Taking back the offer of a draw' : 'Offering a draw';
    case 'declare':
      return orderLine(act.declaration);
    case 'withdraw':
      return `Taking back ${orderLine(act.declaration)}`;
    case 'take-command':
      return 'Taking command';
    case 'fill-in':
      return "Last turn's Scan and Reactor";
    case 'take-posts':
      return 'Taking a post';
    case 'ready':
      return act.on === false ? 'Not ready' : 'Ready';
    case 'mark':
      return `Marking ${act.contact}`;
    case 'message':
      return `Message: ${act.text}`;
    case 'report':
      return `Report of ${act.contact}`;
    case 'propose':
      return `Design for ${act.vessel}`;
  }
}
