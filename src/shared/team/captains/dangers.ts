import { closestApproach, subtract } from '../../base/space/vector';
import type { Trajectory } from '../../model/vessels/vessel';
import type { Foe } from './memory';
import { looksLikeShip, type Situation } from './situation';

/** A torpedo further off than this many turns can still be outflown or shot down at leisure. */
const WARNING_TURNS = 7;

export interface IncomingTorpedo {
  readonly foe: Foe;
  /** The turns until it is nearest. */
  readonly turns: number;
}

const mayBeTorpedo = (foe: Foe): boolean => foe.kind !== 'drone' && !looksLikeShip(foe);

/** The torpedoes, seen or reckoned, whose blast will reach a target if both coast. The soonest comes first. */
export function dangersTo({ view, memory }: Situation, target: Trajectory): IncomingTorpedo[] {
  return memory.foes
    .filter(mayBeTorpedo)
    .map((foe) => {
      const offset = subtract(foe.position, target.position);
      const { at, range } = closestApproach(offset, subtract(foe.velocity, target.velocity), WARNING_TURNS);
      return { foe, turns: at, range };
    })
    .filter(({ range }) => range <= view.rules.blast.lightRange)
    .sort((a, b) => a.turns - b.turns);
}
