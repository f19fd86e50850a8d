import type { Fix, Heading, PrintedVector } from '../../base/space/direction';
import type { Kind } from '../../model/rules/catalogue';
import type { Results } from '../../model/team/debrief';
import type { Allegiance, LabelledFigure } from '../../model/team/team-view';
import type { Approach } from './approach';

/** Something seen from one of the team's vessels. A landmark has no vector. */
export interface ContactRow {
  readonly name: string;
  readonly fix: Fix;
  readonly vector?: PrintedVector;
  readonly isNew?: boolean;
  /** For a lost contact: `turn 4`, or `briefing`. For a reported one, it is when the ally last held it. */
  readonly lostSince?: string;
  readonly reportedBy?: string;
  /** These words are only for reading: its kind if that is known or `ally`, its transponder, and whether it is probably destroyed. */
  readonly remarks: readonly string[];
  readonly transponder?: Allegiance['transponder'];
  /** The body that hides it and the observer from each other, by the printed figures. */
  readonly behind?: string;
  /** Only for a landmark that is a body. */
  readonly radius?: number;
  /** Only with assists. */
  readonly approach?: Approach;
}

/** One contact, or several whose printed figures are all the same. */
export interface ContactLine extends ContactRow {
  readonly names: readonly string[];
  /** Those of them that were not held last turn. */
  readonly newNames: readonly string[];
  readonly kind?: Kind;
  /** A lost contact that a blast has probably destroyed is no threat. */
  readonly blasted?: boolean;
  /** When it can first hurt the ship. Only with assists. */
  readonly threat?: 'now' | 'next turn';
}

/** Contacts that fly together, or one that flies alone. */
export type Salvo = readonly ContactLine[];

/** An allied ship, with the drones and torpedoes that it has released. */
export interface AlliedShip {
  readonly name: string;
  /** None if only what it released is on the sheet. */
  readonly line?: ContactLine;
  readonly released: readonly ContactLine[];
}

/** Friends that a torpedo would strike if it were detonated now. */
export interface FriendsInBlast {
  readonly names: readonly string[];
  readonly range: number;
}

/** Another of the team's vessels that is out in space, as seen from the ship. */
export interface OwnVesselRow extends ContactRow {
  readonly vector: PrintedVector;
  readonly code: string;
  /** Its label on the plot: `T1`. */
  readonly tag: string;
  readonly kind: Kind;
  readonly heading: Heading;
  readonly charge: number;
  readonly capacity: number;
  /** The contacts that are not allies, as seen from it, nearest first. A ship has its own sheet for those. */
  readonly nearest: readonly ContactLine[];
  readonly inBlast: readonly FriendsInBlast[];
  /** The intent that the navigator is steering it by. */
  readonly intent?: string;
}

/** Own vessels whose figures are all the same, shown once. */
export interface OwnVesselLine extends OwnVesselRow {
  readonly names: readonly string[];
  readonly tags: readonly string[];
}

/** What a contact could do to the ship, the worst first. `edge` is just out of reach, where a burn would bring it in. */
export const DANGERS = ['destroy', 'heavy', 'laser', 'light', 'unknown', 'edge'] as const;
export type Danger = (typeof DANGERS)[number];

export interface OutlookSentence {
  readonly text: string;
  /** The kind of danger that the sentence warns of, if any. */
  readonly danger?: Danger;
  /** It says what a body hides the ship from. */
  readonly cover?: true;
}

/** One of the lines that a sheet opens with. */
export interface OutlookLine {
  readonly topic: 'now' | 'next turn' | 'lasers' | 'torpedoes' | 'course';
  readonly sentences: readonly OutlookSentence[];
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

/** The figures and news on a ship's sheet. Each list of contacts is nearest first. The print log hashes these. */
interface SheetFacts {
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
  /** The lost contacts, and then the reported ones. */
  readonly lost: readonly ContactRow[];
  readonly landmarks: readonly ContactRow[];
  /** The team's other vessels. */
  readonly ownVessels: readonly OwnVesselRow[];
  readonly lastTurn: readonly string[];
  readonly thisTurn: readonly string[];
  readonly orders: readonly OrdersRead[];
  /** A team's first sheet has these once the game has ended. */
  readonly results?: Results;
}

/** One ship's contact sheet, in no particular format: its facts, and the same arranged for a fight. */
export interface Sheet extends SheetFacts {
  /** What can hurt the ship, what it can hit and where it is going. Only with assists. */
  readonly outlook: readonly OutlookLine[];
  /** The contacts that are not allies. */
  readonly foes: readonly Salvo[];
  readonly lostFoes: readonly Salvo[];
  readonly allies: readonly AlliedShip[];
  readonly ownLines: readonly OwnVesselLine[];
  /** `lastTurn` and `thisTurn`, with sentences that say the same of several vessels joined. */
  readonly briefNews: { readonly lastTurn: readonly string[]; readonly thisTurn: readonly string[] };
}

const CORRECTED = 'CORRECTED: this sheet replaces the one that you hold.';

export const alertLines = ({ corrected, alerts }: Sheet): readonly string[] =>
  corrected ? [CORRECTED, ...alerts] : alerts;

export const sheetTitle = ({ team, ship, turn }: Sheet): string => `${team} · ${ship} · Turn ${turn}`;
