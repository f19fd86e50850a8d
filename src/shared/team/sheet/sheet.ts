import type { Fix, Heading, PrintedVector } from '../../base/space/direction';
import type { Kind } from '../../model/rules/catalogue';
import type { LabelledFigure } from '../../model/team/team-view';
import type { Approach } from './approach';

/** Something seen from one of the team's vessels. A landmark has no vector. */
export interface ContactRow {
  readonly name: string;
  readonly fix: Fix;
  readonly vector?: PrintedVector;
  readonly isNew?: boolean;
  /** For a lost contact: `turn 4`, or `briefing`. */
  readonly lostSince?: string;
  /** Its kind if that is known, or `ally`. */
  readonly remarks: readonly string[];
  /** Only with assists. */
  readonly approach?: Approach;
}

/** Another of the team's vessels that is out in space, as seen from the ship. */
export interface Consort extends ContactRow {
  readonly vector: PrintedVector;
  readonly code: string;
  /** Its label on the plot: `T1`. */
  readonly tag: string;
  readonly kind: Kind;
  readonly heading: Heading;
  readonly charge: number;
  readonly capacity: number;
  /** The contacts as seen from it, nearest first. A ship has its own sheet for those. */
  readonly nearest: readonly ContactRow[];
}

export interface OrdersRead {
  readonly vessel: string;
  readonly orders: string;
  /** What was cut short, a sentence each. */
  readonly cuts: readonly string[];
}

/** Where a ship is going and what it has to spend. */
export interface Readings {
  readonly vector: PrintedVector;
  readonly heading: Heading;
  readonly figures: readonly LabelledFigure[];
  /** For 1 energy, 2 energy, and so on. */
  readonly acceleration: readonly number[];
}

/** One ship's contact sheet, in no particular format. */
export interface Sheet {
  readonly game: string;
  readonly team: string;
  readonly turn: number;
  readonly ship: string;
  readonly code: string;
  /** It replaces a sheet that the team already holds. */
  readonly corrected: boolean;
  readonly assists: boolean;
  /** What must be read before anything else: the ship is unpowered, the game is over. */
  readonly alerts: readonly string[];
  readonly messages: readonly string[];
  /** None for a ship that is not in play. */
  readonly readings?: Readings;
  /** Damage, what is aboard, standing orders and the like. */
  readonly condition: readonly LabelledFigure[];
  readonly contacts: readonly ContactRow[];
  readonly lost: readonly ContactRow[];
  readonly landmarks: readonly ContactRow[];
  readonly consorts: readonly Consort[];
  readonly lastTurn: readonly string[];
  readonly thisTurn: readonly string[];
  readonly orders: readonly OrdersRead[];
}

const CORRECTED = 'CORRECTED: this sheet replaces the one that you hold.';

export const alertLines = ({ corrected, alerts }: Sheet): readonly string[] =>
  corrected ? [CORRECTED, ...alerts] : alerts;

export const sheetTitle = ({ team, ship, turn }: Sheet): string => `${team} · ${ship} · Turn ${turn}`;
