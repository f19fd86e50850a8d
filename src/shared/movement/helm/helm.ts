import type { Dice } from '../../base/core/dice';
import type { Result } from '../../base/core/result';
import type { Heading } from '../../base/space/direction';
import type { Card } from '../../model/orders/card';
import type { HouseRules } from '../../model/rules/rules';
import type { LabelledFigure } from '../../model/team/team-view';
import type { HelmEnergy, HelmState, Flight } from '../../model/vessels/move';
import type { VesselState } from '../../model/vessels/vessel';

/** A vessel as it starts its move, after any release. */
export interface MovingVessel {
  readonly vessel: VesselState;
  readonly mass: number;
  readonly thrusterValue: number;
  readonly rules: HouseRules;
}

/** The boxes of a card that steer a vessel, in the order in which they are printed and typed. */
export type HelmBox = 'bearing' | 'elevation' | 'burn' | 'engines' | 'helm';

export interface Chart {
  readonly title: string;
  readonly columns: readonly string[];
  readonly rows: readonly (readonly string[])[];
  readonly note: string;
}

/** What the navigator needs to know of a vessel, whatever moves it. */
export interface Handling {
  /** Degrees a turn. */
  readonly turnRate: number;
  /** For 1 energy, 2 energy, and so on. */
  readonly burns: readonly number[];
  readonly burnShare: number;
  readonly drawsEnergy: boolean;
}

/** The navigator's wish for one turn: to point this way, and burn this much. */
export interface Steering {
  readonly heading: Heading;
  readonly burn: number;
}

/** A movement system. Nothing outside `helm/` asks which one a vessel uses. */
export interface Helm {
  readonly title: string;
  /** It stays level, faces clock points, and moves the same whatever its mass and energy. */
  readonly onClockFace: boolean;
  readonly boxes: readonly HelmBox[];
  /** Its orders, for cards, help and the rules reference. */
  readonly forms: readonly LabelledFigure[];
  /** A table that its players need on paper. */
  readonly chart?: Chart;
  /** Refuses, at entry, a card that breaks this system's rules. */
  check(moving: MovingVessel, card: Card): Result<void>;
  demand(moving: MovingVessel, card: Card): HelmEnergy;
  /** Without dice it is a preview, and rolls nothing. */
  fly(moving: MovingVessel, card: Card, paid: HelmEnergy, dice?: Dice): Flight;
  handling(moving: MovingVessel): Handling;
  /** The legal order that comes nearest to a stroke. */
  steer(moving: MovingVessel, steering: Steering): Card;
  /** Further figures for the sheet, such as facing and course in clock points. */
  figures(vessel: VesselState, rules: HouseRules): readonly LabelledFigure[];
  /** Rolls whatever the system rolls as a turn opens. */
  openTurn?(vessel: VesselState, rules: HouseRules, dice: Dice): HelmState | undefined;
  /** Refuses an offensive shot along a printed bearing that the last move has blocked. */
  mayFire?(vessel: VesselState, bearing: number): Result<void>;
}
