import { createContext, useContext, useMemo } from 'react';
import { present } from '../../../shared/base/core/result';
import type { Declaration } from '../../../shared/model/orders/card';
import type { News } from '../../../shared/model/team/news';
import type { TeamView } from '../../../shared/model/team/team-view';
import type { Act, BoxEntry } from '../../../shared/team/station/act';
import { viewWith } from '../../../shared/team/station/cards';
import type { StationState } from '../../../shared/team/station/protocol';
import { viewAfterShots } from '../../../shared/team/station/weapons';
import type { StationClient, StationConnection, StationWork } from './station-client';
import { shownEntries } from './unsent-acts';

/** All that a station's pages know. They never see how the state arrives, or how an act is sent. */
export interface Station extends StationState, StationWork, Omit<StationConnection, 'state'> {
  readonly link: Pick<
    StationClient,
    'send' | 'settle' | 'dismiss' | 'notices' | 'dismissNotice' | 'saveDraft' | 'saveChoice' | 'sheetOf'
  >;
  /** The teams that a game with no referee still waits for. */
  readonly awaited?: string;
  /** Present where nothing leaves the page, and the team takes its orders to Control as text. */
  readonly byHand?: {
    readonly status: 'unsent' | 'copied' | 'changed';
    /** The shots in the text that was last copied. Control may have them already. */
    readonly copiedShots: readonly Declaration[];
    /** The earliest turn whose sheet the file holds. */
    readonly firstTurn: number;
    copyOut(): void;
  };
}

export const StationContext = createContext<Station | undefined>(undefined);

export const useStation = (): Station => present(useContext(StationContext), 'station');

export function useEntries(): BoxEntry[] {
  const { view, bridge: workspace, outbox } = useStation();
  return useMemo(() => shownEntries(view, workspace, outbox), [view, workspace, outbox]);
}

/** Whether declarations wait for the end of the turn, and can be taken back until then. */
export function useShotsWait(): boolean {
  const { room, byHand } = useStation();
  return byHand !== undefined || room.auto?.dice === true;
}

/** The view without the lasers and the energy that the team's waiting shots will use. */
export function useArmed(): TeamView {
  const { view, standing } = useStation();
  return useMemo(() => viewAfterShots(view, standing.waiting), [view, standing.waiting]);
}

/** The view with the team's waiting shots and its typing on its vessels. */
export function usePlanned(): TeamView {
  const view = useArmed();
  const entries = useEntries();
  const { carded } = useStation().bridge;
  return useMemo(() => viewWith(view, entries, carded), [view, entries, carded]);
}

/** Whether an act of one of these types is still on its way to Control. */
export const useOnItsWay = (...types: Act['type'][]): boolean =>
  useStation().outbox.some(({ act, refusal }) => !refusal && types.includes(act.type));

/** Holds a choice on the device, so that it outlasts a visit to another page and a reload. */
export function useChoice<T>(name: string): [T | undefined, (chosen: T | undefined) => void] {
  const { choices, link } = useStation();
  return [choices?.[name] as T | undefined, (chosen) => link.saveChoice(name, chosen)];
}

/** The team's news of one kind that has not been marked as read on this device. */
export function useUnreadNews(kind: string, isOfKind: (news: News) => boolean) {
  const [read = [], setRead] = useChoice<readonly string[]>(`read ${kind}`);
  const all = useStation().view.news.filter(isOfKind);
  // News has no id, and the same words may come twice in a turn.
  const keys = all.map(({ turn, text }, index) => {
    const earlier = all.slice(0, index).filter((other) => other.turn === turn && other.text === text);
    return `${turn} ${earlier.length} ${text}`;
  });
  return { unread: all.filter((_, index) => !read.includes(keys[index] ?? '')), markRead: () => setRead(keys) };
}
