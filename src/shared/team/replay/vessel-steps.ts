import { inPlay, type VesselState } from '../../model/vessels/vessel';
import { coarse, movePart, type ActorTurn } from './story';

/** `states` has the vessel as each turn opened, so a turn's move is the next state's `lastMove`. */
export function vesselSteps(states: readonly (VesselState | undefined)[]): (ActorTurn | null)[] {
  return states.map((state, index) => {
    const next = states[index + 1];
    const move = next?.lastMove;
    if (!state || !(inPlay(state) || move)) return null;
    const position = inPlay(state) ? state.position : (move?.flight.path[0]?.position ?? state.position);
    return {
      position,
      velocity: coarse(state.velocity),
      heading: state.heading,
      ...(state.status !== 'active' && { state: state.status === 'unpowered' ? 'unpowered' : 'aboard' }),
      ...(inPlay(state) && { reported: state.reportedEnergy }),
      ...movePart(move, position, next && inPlay(next) ? next.position : undefined),
    };
  });
}
