import type { Heading } from '../../base/space/direction';
import type { Vec } from '../../base/space/vector';
import type { Card, Fuse, Guard } from '../orders/card';
import type { Kind } from '../rules/catalogue';
import type { HouseRules } from '../rules/rules';
import type { ShotEnergy, HelmState, Navigation, Move } from './move';

export const STATUSES = ['active', 'carried', 'unpowered', 'destroyed', 'lost', 'away'] as const;
export type Status = (typeof STATUSES)[number];

export const PART_STATES = ['working', 'damaged', 'wrecked'] as const;
export type PartState = (typeof PART_STATES)[number];

export interface FittedPart {
  /** Its name in the catalogue, with the rating if it is a drive. */
  readonly part: string;
  /** This says how it was built. A damaged part keeps the armor's mass, but not its protection. */
  readonly armored: boolean;
  readonly state: PartState;
}

/** All that a team knows of one of its own vessels. */
export interface VesselState {
  readonly name: string;
  readonly team: string;
  readonly kind: Kind;
  readonly design: string;
  readonly status: Status;
  /** The ship that carries or commands it. One placed by the scenario has none. */
  readonly ship?: string;
  readonly position: Vec;
  readonly velocity: Vec;
  readonly heading: Heading;
  readonly parts: readonly FittedPart[];
  readonly charge: number;
  /** The energy that it reported in the turn just resolved. */
  readonly reportedEnergy: number;
  readonly unpoweredTurns: number;
  /** What shots have taken in the open turn. */
  readonly spent: ShotEnergy;
  /** The turn at whose opening a vessel that is away comes into play. */
  readonly arrives?: number;
  readonly helmState?: HelmState;
  /** The card that was handed in for the open turn. */
  readonly card?: Card;
  readonly guard?: Guard;
  readonly fuse?: Fuse;
  readonly navigation?: Navigation;
  /** What it did in the turn just resolved. */
  readonly lastMove?: Move;
}

export interface LaserShot {
  /** The laser's index among the vessel's parts. */
  readonly laser: number;
  readonly turn: number;
  readonly moment: number;
}

export interface Vessel extends VesselState {
  /** Each laser's latest shot. Kept from the team, since a moment can give away the number of impulses. */
  readonly laserShots: readonly LaserShot[];
}

/** All that is needed to work out a card. Both a `Game` and a `TeamView` have it. */
export interface Fleet<V extends VesselState = VesselState> {
  readonly rules: HouseRules;
  readonly vessels: readonly V[];
}

/** Out in space, where it moves and can be detected and hit. */
export const inPlay = ({ status }: VesselState): boolean => status === 'active' || status === 'unpowered';

/** Out of the game for good. */
export const isGone = ({ status }: VesselState): boolean => status === 'destroyed' || status === 'lost';
