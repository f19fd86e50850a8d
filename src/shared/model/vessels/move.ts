import type { Heading } from '../../base/space/direction';
import type { Path } from '../../base/space/path';
import type { Vec } from '../../base/space/vector';
import type { Intent, Card } from '../orders/card';

/** Energy that shots took, by where it came from. */
export interface ShotEnergy {
  readonly solar: number;
  readonly reactor: number;
  readonly battery: number;
}

export const NO_SHOTS: ShotEnergy = { solar: 0, reactor: 0, battery: 0 };

/** One turn's energy. What comes in (solar, reactor, drawn) equals what goes out (uses, stored, wasted). */
export interface Ledger extends HelmEnergy {
  readonly upkeep: number;
  readonly scan: number;
  readonly shots: number;
  readonly solar: number;
  readonly reactor: number;
  /** The energy drawn from the batteries. */
  readonly drawn: number;
  readonly stored: number;
  readonly wasted: number;
  /** The charge left in the batteries. */
  readonly charge: number;
  readonly reported: number;
  /** False if upkeep could not be paid. */
  readonly powered: boolean;
}

export interface HelmEnergy {
  readonly thrusters: number;
  readonly engines: number;
}

/** What a movement system remembers between turns. Only that system reads it. */
export interface HelmState {
  readonly spin?: number;
  /** Clock points from the nose at the centre of each blocked arc. */
  readonly blocked?: readonly number[];
  /** How many of this turn's quantum control dice came up. */
  readonly control?: number;
}

export interface Flight {
  readonly heading: Heading;
  readonly velocity: Vec;
  readonly path: Path;
  /** In k, as detection counts it. */
  readonly burn: number;
  readonly helmState?: HelmState;
  /** How the turn and the thrust were worked out, a sentence a step. Safe for the team. */
  readonly working: readonly string[];
  /** Where the order asked for more than the vessel can do. */
  readonly cuts: readonly { readonly cause: string; readonly message: string }[];
}

/** Something that coasts. */
export interface Body {
  readonly position: Vec;
  readonly velocity: Vec;
}

/** An intent, with its target where the team believes it to be as this turn opens. */
export interface Navigation {
  readonly intent: Intent;
  readonly aim: Body;
}

/** Something that Control should know about a card, in words that are safe to read to its team. */
export interface Warning {
  readonly vessel: string;
  readonly cause: string;
  readonly message: string;
}

/** What a card does: the preview before Resolve, and the record after it. */
export interface Move {
  /** The card as it is carried out: a kept one if none was handed in. */
  readonly card: Card;
  /** The navigator wrote its steering. */
  readonly navigated?: boolean;
  /** The mass that is left after this turn's releases. */
  readonly mass: number;
  readonly thrusterValue: number;
  readonly released: readonly string[];
  readonly energy: Ledger;
  readonly flight: Flight;
  readonly warnings: readonly Warning[];
}
