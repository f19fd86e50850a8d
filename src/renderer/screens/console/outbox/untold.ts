import { create } from 'zustand';
import type { Applied } from '../../../../shared/model/game/command';
import { live, onOtherGame } from '../../../control/live';

/** What teams have learnt from declarations typed or imported as text, until the referee has read it out. */
export const useUntold = create<Applied['told']>(() => []);

export const noteUntold = (told: Applied['told']): void => useUntold.setState((untold) => [...untold, ...told], true);

export const forgetUntold = (): void => useUntold.setState([], true);

onOtherGame(forgetUntold);
live.subscribe((now, before) => now.game?.turn !== before.game?.turn && forgetUntold());
