import { createContext, useContext, useMemo } from 'react';
import { useStore } from 'zustand';
import { present } from '../../../shared/base/core/result';
import type { Act, StationState } from '../../../shared/team/station/protocol';
import { withEntries, type BoxEntry } from '../../../shared/team/station/workspace';
import { unsentEntries } from './unsent-acts';
import type { StationLink } from './station-client';

export interface Station extends StationState {
  readonly link: StationLink;
  readonly online: boolean;
}

export const StationContext = createContext<Station | undefined>(undefined);

export const useStation = (): Station => present(useContext(StationContext), 'station');

/** The team's typing, with this officer's latest over it. */
export function useEntries(): BoxEntry[] {
  const { link, bridge } = useStation();
  const settling = useStore(link.live, (live) => live.settling);
  const outbox = useStore(link.kept, (kept) => kept.outbox);
  return useMemo(
    () => withEntries(bridge.entries, unsentEntries([...settling, ...outbox], bridge.turn)),
    [bridge, settling, outbox],
  );
}

/** Whether an act of one of these types is still on its way to Control. */
export const useOnItsWay = (...types: Act['type'][]): boolean =>
  useStore(useStation().link.kept, ({ outbox }) => outbox.some(({ act }) => types.includes(act.type)));
