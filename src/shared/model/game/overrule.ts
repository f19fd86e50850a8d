import type { Heading } from '../../base/space/direction';
import type { Vec } from '../../base/space/vector';
import type { CardOrder, Declaration } from '../orders/card';
import type { Placement, TeamProfile } from '../scenario/scenario';
import type { Design } from '../vessels/design';
import type { PartState, Vessel } from '../vessels/vessel';
import type { Track } from './game';

export type LastTold = Pick<Track, 'seen' | 'since' | 'position' | 'estimate' | 'vector'>;

/** All of a vessel that its cards decide. */
export type CorrectedVessel = Pick<
  Vessel,
  | 'name'
  | 'status'
  | 'position'
  | 'velocity'
  | 'heading'
  | 'charge'
  | 'reportedEnergy'
  | 'unpoweredTurns'
  | 'card'
  | 'guard'
  | 'fuse'
  | 'navigation'
  | 'helmState'
  | 'lastMove'
>;

/** A change that Control makes to the truth, outside the rules. Vessels go by their real names. */
export type Overrule =
  /** A figure left out stays as it is. */
  | {
      readonly type: 'set';
      readonly vessel: string;
      readonly position?: Vec;
      readonly velocity?: Vec;
      readonly heading?: Heading;
      readonly charge?: number;
      /** Puts a drone or torpedo out into space, or back aboard its ship. */
      readonly released?: boolean;
    }
  /** `part` is an index among the vessel's parts. Wrecking its core destroys it. */
  | { readonly type: 'part'; readonly vessel: string; readonly part: number; readonly state: PartState }
  /** Puts a vessel on a team's present sheet, or takes it off, to be listed as lost where it was `lastTold`. */
  | {
      readonly type: 'contact';
      readonly team: string;
      readonly vessel: string;
      readonly detected: boolean;
      readonly lastTold?: LastTold;
    }
  /** Takes back one hit for each mention of a part, and brings back the carried vessels in `aboard`. */
  | {
      readonly type: 'hit';
      readonly vessel: string;
      readonly parts: readonly number[];
      readonly aboard: readonly string[];
    }
  /** Brings back a vessel that is gone. Those in `aboard`, which may name the vessel itself, come back as carried. */
  | { readonly type: 'restore'; readonly vessel: string; readonly aboard?: readonly string[] }
  /** Stands in the history for a declaration that an amendment made impossible. */
  | { readonly type: 'void'; readonly declaration: Declaration }
  /**
   * Corrects cards of a past turn from now on. Only an amendment gives it. The engine reads `vessels`, and a later
   * amendment works those out again from `cards`.
   */
  | {
      readonly type: 'correct';
      readonly turn: number;
      readonly cards: readonly CardOrder[];
      readonly vessels: readonly CorrectedVessel[];
    }
  | { readonly type: 'destroy'; readonly vessel: string }
  | { readonly type: 'add-vessel'; readonly team: string; readonly placement: Placement }
  /** Takes it off the table, with no explosion for anyone to see. */
  | { readonly type: 'remove-vessel'; readonly vessel: string }
  | { readonly type: 'add-team'; readonly team: Pick<TeamProfile, 'name'> & Partial<TeamProfile> }
  | { readonly type: 'remove-team'; readonly team: string }
  /** A ship takes its drones and torpedoes with it. */
  | { readonly type: 'hand-over'; readonly vessel: string; readonly team: string }
  /** Rebuilds a ship where it is. The first design is its own, and the rest are those of what it carries. */
  | { readonly type: 'refit'; readonly vessel: string; readonly designs: readonly Design[] };

export type OverruleOf<T extends Overrule['type']> = Extract<Overrule, { type: T }>;

export const MAX_REASON_LENGTH = 500;
