import { done, ok, refuse } from '../../base/core/result';
import { facingOf } from './clock-face';
import { clockFaceHelm, freeMove } from './clock-face-helm';
import type { Helm } from './helm';

const drifting = clockFaceHelm({
  title: 'Installation',
  forms: [],
  vocabulary: {},
  manoeuvre: ({ vessel }) => ok({ ...freeMove(vessel, vessel.velocity, facingOf(vessel)), burn: 0, working: [] }),
  candidateOrders: () => [],
});

/** An installation is a ship on the clock face with no drive (table rules, section 2). */
export const installation: Helm = {
  ...drifting,
  boxes: [],
  check: ({ vessel }, { turn, thrust, helm }) =>
    (turn ?? thrust ?? helm)
      ? refuse('wrong-helm', `${vessel.name} is an installation: it neither turns nor moves.`)
      : done,
};
