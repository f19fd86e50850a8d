import { useMemo, useState } from 'react';
import { ok } from '../../../shared/base/core/result';
import { SoloGame } from '../../../shared/practice/solo-game';
import { uniqueKey } from '../../api/api';
import type { StationWork } from '../../station/common/station-client';
import type { Station } from '../../station/common/use-station';
import { usePractice, type KeptGame } from './kept';

type Slot = 'lesson' | 'battle';

function linkTo(solo: SoloGame, slot: Slot): Station['link'] {
  const keep = (change: (work: StationWork) => Partial<StationWork>) =>
    usePractice.setState(({ [slot]: kept }) =>
      kept ? { [slot]: { save: solo.save, work: { ...kept.work, ...change(kept.work) } } } : {},
    );
  const dismiss = (key: string) => keep(({ outbox }) => ({ outbox: outbox.filter((item) => item.key !== key) }));
  return {
    send(act) {
      const { turn } = solo.game;
      const result = solo.act(act);
      keep(({ outbox }) =>
        result.ok ? {} : { outbox: [...outbox, { turn, key: uniqueKey(), act, refusal: result.refusal }] },
      );
    },
    dismiss,
    // Nobody else types here, and there is no Control to send notices.
    settle: dismiss,
    notices: () => [],
    dismissNotice: () => undefined,
    saveDraft: (draft) => keep(() => draft),
    saveChoice: (name, chosen) => keep(({ choices }) => ({ choices: { ...choices, [name]: chosen } })),
    sheetOf: async (turn) => ok(solo.sheetOf(turn)),
  };
}

/** The station's other back end: the engine, running in the page. */
export function useSoloStation(slot: Slot, { save, work }: KeptGame): { solo: SoloGame; station: Station } {
  const [{ solo, link }] = useState(() => {
    const started = new SoloGame(save);
    return { solo: started, link: linkTo(started, slot) };
  });
  const state = useMemo(() => ({ ...solo.state(), save }), [solo, save]);
  return { solo, station: { ...state, ...work, skew: 0, link } };
}
