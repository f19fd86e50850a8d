import { createContext, useContext, useMemo } from 'react';
import { present } from '../../../shared/base/core/result';
import type { TeamView } from '../../../shared/model/team/team-view';
import { withEntries, type Act, type BoxEntry } from '../../../shared/team/station/act';
import { viewWith } from '../../../shared/team/station/cards';
import type { StationState } from '../../../shared/team/station/protocol';
import type { StationClient, StationConnection, StationWork } from './station-client';
import { unsentEntries } from './unsent-acts';

/** All that a station's pages know. They never see how the state arrives, or how an act is sent. */
export interface Station extends StationState, StationWork, Omit<StationConnection, 'state'> {
  readonly link: Pick<
    StationClient,
    'send' | 'settle' | 'dismiss' | 'notices' | 'dismissNotice' | 'saveDraft' | 'saveChoice' | 'sheetOf'
  >;
}

export const StationContext = createContext<Station | undefined>(undefined);

export const useStation = (): Station => present(useContext(StationContext), 'station');

/** The team's typing, with this officer's latest over it. */
export function useEntries(): BoxEntry[] {
  const { bridge: workspace, outbox } = useStation();
  return useMemo(() => withEntries(workspace.entries, unsentEntries(outbox, workspace.turn)), [workspace, outbox]);
}

/** The view with the team's typing on its vessels. */
export function usePlanned(): TeamView {
  const { view } = useStation();
  const entries = useEntries();
  return useMemo(() => viewWith(view, entries), [view, entries]);
}

/** Whether an act of one of these types is still on its way to Control. */
export const useOnItsWay = (...types: Act['type'][]): boolean =>
  useStation().outbox.some(({ act, refusal }) => !refusal && types.includes(act.type));

/** Holds a choice on the device, so that it outlasts a visit to another page and a reload. */
export function useChoice<T>(name: string): [T | undefined, (chosen: T | undefined) => void] {
  const { choices, link } = useStation();
  return [choices?.[name] as T | undefined, (chosen) => link.saveChoice(name, chosen)];
}
