import { useMemo, useState } from 'react';
import { ok } from '../../../shared/base/core/result';
import { SoloGame } from '../../../shared/practice/solo-game';
import { localLink } from '../../station/common/local-link';
import type { Station } from '../../station/common/use-station';
import { usePractice, type KeptGame } from './kept';

type Slot = 'lesson' | 'battle';

const linkTo = (solo: SoloGame, slot: Slot): Station['link'] =>
  localLink({
    turn: () => solo.game.turn,
    act: (act) => solo.act(act),
    sheetOf: (turn) => ok(solo.sheetOf(turn)),
    keep: (change) =>
      void usePractice.setState(({ [slot]: kept }) =>
        kept ? { [slot]: { save: solo.save, work: { ...kept.work, ...change(kept.work) } } } : {},
      ),
  });

/** The station's second back end: the engine, running in the page. */
export function useSoloStation(slot: Slot, { save, work }: KeptGame): { solo: SoloGame; station: Station } {
  const [{ solo, link }] = useState(() => {
    const started = new SoloGame(save);
    return { solo: started, link: linkTo(started, slot) };
  });
  const state = useMemo(() => ({ ...solo.state(), save }), [solo, save]);
  return { solo, station: { ...state, ...work, skew: 0, link } };
}
