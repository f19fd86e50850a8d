import type { PrintedVector } from '../../base/space/direction';
import type { Vec } from '../../base/space/vector';
import type { Kind } from '../rules/catalogue';
import type { HouseRules } from '../rules/rules';
import type { Landmark, Objective, TeamProfile } from '../scenario/scenario';
import type { News } from '../team/news';
import type { Design, Table } from '../vessels/design';
import type { Vessel } from '../vessels/vessel';

/** Control's note of what one team knows of one foreign vessel. It holds the real name, so teams never get it. */
export interface Track {
  readonly vessel: string;
  /** The team's name for it. */
  readonly name: string;
  readonly ally: boolean;
  /** Present once the team has been told what kind of vessel it is. */
  readonly kind?: Kind;
  /** The last turn on whose sheet it was a current contact; 0 for one known from the briefing. */
  readonly seen: number;
  /** The turn since which it has been held without a break. */
  readonly since: number;
  /** Where it truly was when it was last seen. */
  readonly position: Vec;
  /** Where the printed figures put it when it was last seen. */
  readonly estimate: Vec;
  readonly vector: PrintedVector;
  /** The team has been told that it was destroyed. */
  readonly destroyed?: boolean;
}

export interface Team extends TeamProfile {
  readonly tracks: readonly Track[];
  /** How many contact names it has used. */
  readonly namesUsed: number;
  /** Names told on a branch of history that was amended away. Their vessels get them again. */
  readonly reservedNames?: readonly { readonly vessel: string; readonly name: string }[];
  /** News is kept from last turn and the open one. */
  readonly news: readonly News[];
}

/** One team's roll for one foreign vessel with a chance above 0. */
export interface Detection {
  readonly team: string;
  readonly observer: string;
  readonly target: string;
  /** The range is not rounded. */
  readonly range: number;
  readonly reach: number;
  /** The chance includes the rise for tracking. */
  readonly chance: number;
  readonly tracked: boolean;
  /** 1 to 100: a roll no higher than the chance detects. */
  readonly roll: number;
  readonly detected: boolean;
  readonly overruled?: boolean;
}

export interface ObjectiveState {
  readonly objective: Objective;
  /** The ships that have come within range of its landmark so far. */
  readonly reachedBy: readonly string[];
  /** The turn in which it was met. */
  readonly met?: number;
}

/** The truth. It is plain JSON and never changed in place: what a command leaves alone keeps its identity. */
export interface Game {
  readonly name: string;
  readonly seed: string;
  readonly budget: number;
  readonly rules: HouseRules;
  readonly designs: readonly Design[];
  readonly landmarks: readonly Landmark[];
  readonly table?: Table;
  /** The open turn, counted from 1. */
  readonly turn: number;
  readonly teams: readonly Team[];
  readonly vessels: readonly Vessel[];
  /** The rolls that decided the open turn's sheets. */
  readonly detection: readonly Detection[];
  readonly objectives: readonly ObjectiveState[];
  /** Vessels harmed in the open turn, as they were before: it tells a void declaration from a refused one. */
  readonly beforeHarm?: readonly Vessel[];
  /** Set when Control ends the game. */
  readonly ending?: { readonly winner?: string };
}
