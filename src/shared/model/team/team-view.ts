import type { Fix, PrintedVector } from '../../base/space/direction';
import type { Vec } from '../../base/space/vector';
import type { Kind } from '../rules/catalogue';
import type { HouseRules } from '../rules/rules';
import type { Allowance } from '../scenario/campaign';
import type { Officer } from '../scenario/scenario';
import type { Objective } from '../scenario/story';
import type { Design, Table } from '../vessels/design';
import type { Move, VesselState } from '../vessels/vessel';
import type { Warning } from '../vessels/warning';
import type { Debrief } from './debrief';
import type { News } from './news';

export interface OwnVessel extends VesselState {
  /** Printed on its card for quick entry: `VAL`, `VALT1`. */
  readonly code: string;
  readonly mass: number;
  readonly thrusterValue: number;
  /** The burn that 1 energy gives, then 2 energy, and so on. */
  readonly acceleration: readonly number[];
  readonly batteryCapacity: number;
  readonly reactorCapacity: number;
  readonly energyForLasers: number;
  readonly lasersReady: number;
  readonly lasersRecharging: number;
  /** False while it, or the ship that it depends on, can take no orders. */
  readonly commanded: boolean;
  readonly helmFigures: readonly LabelledFigure[];
  readonly lastMove?: Omit<Move, 'warnings'> & { readonly warnings: readonly Warning[] };
}

/** A printed range and direction from one of the team's own vessels. */
export interface Sighting extends Fix {
  readonly from: string;
}

interface Sighted {
  readonly name: string;
  /** One from each of the team's vessels in play, and from each vessel that heads a sheet. */
  readonly sightings: readonly Sighting[];
  /** A contact's position is worked out from printed figures alone. */
  readonly position: Vec;
}

/** How a contact stands with the team. */
export interface Allegiance {
  readonly ally: boolean;
  /** It goes by its real name, and is `trusted` until it fires or releases while the team holds it. */
  readonly transponder?: 'trusted' | 'hostile';
}

/** Only a foe is a danger, and only a foe sets off a guard or a fuse that names nothing. */
export const isFoe = ({ ally, transponder }: Allegiance): boolean => !ally && transponder !== 'trusted';

export interface Contact extends Sighted, Allegiance {
  readonly kind?: Kind;
  readonly vector: PrintedVector;
  /** It was not a current contact on last turn's sheet. */
  readonly isNew: boolean;
}

export interface LostContact extends Sighted, Allegiance {
  readonly kind?: Kind;
  readonly vector: PrintedVector;
  /** The last turn on which it was current; 0 if it is known only from the briefing. */
  readonly lastSeen: number;
  /** The team has since seen a detonation where it was reckoned to be, so it is probably gone. */
  readonly blasted?: boolean;
}

/** It ages from the turn in which the ally last held it. It may or may not be a contact that the team has itself. */
export interface ReportedContact extends LostContact {
  readonly by: string;
}

export type KnownContact = Contact | LostContact | ReportedContact;

export interface KnownLandmark extends Sighted {
  /** Only a body has one. */
  readonly radius?: number;
}

export type OwnObjective = Objective & {
  readonly text: string;
  /** For a landmark that scores: the team's own ships that have been there. */
  readonly reachedBy?: readonly string[];
};

/** All that one team knows. Sheets, posts, stations and captains accept nothing else. */
export interface TeamView {
  readonly game: string;
  readonly turn: number;
  readonly team: string;
  readonly side: string;
  readonly colour: string;
  readonly briefing: string;
  readonly officers: readonly Officer[];
  readonly allies: readonly string[];
  /** It cannot win, and nobody has to destroy it. */
  readonly neutral?: boolean;
  readonly budget: number;
  /** `assists` and `autopilot` are the team's own. */
  readonly rules: HouseRules;
  readonly table?: Table;
  /** A team knows only the designs of its own vessels. */
  readonly designs: readonly Design[];
  /** A team knows its own objectives and its side's, but not whether they are met. */
  readonly objectives: readonly OwnObjective[];
  readonly endsAfter?: number;
  /** Which battle of a campaign this is, counted from 1. */
  readonly battle?: number;
  /** What it may spend on a refit, until turn 1 of a sequel is resolved. */
  readonly allowance?: Allowance;
  readonly vessels: readonly OwnVessel[];
  /** The vessels that head a sheet: its ships, or for a team with none, the first vessel that it has. */
  readonly sheets: readonly string[];
  /** Nearest first, from the vessel that heads the first sheet. */
  readonly contacts: readonly Contact[];
  readonly lost: readonly LostContact[];
  readonly reported: readonly ReportedContact[];
  /** The contacts that it has been told were destroyed, if there are any. */
  readonly destroyed?: readonly string[];
  readonly landmarks: readonly KnownLandmark[];
  /** The news of last turn and of the open one, oldest first. */
  readonly news: readonly News[];
  readonly ending?: { readonly winner?: string };
  readonly debrief?: Debrief;
}

/** Everything on the sheet that can be steered by: held, lost or reported. */
export const knownContacts = ({ contacts, lost, reported }: TeamView): KnownContact[] => [
  ...contacts,
  ...lost,
  ...reported,
];

/** How a contact that the team does not hold comes to be on its sheet. */
export const unheldAs = (contact: KnownContact): 'lost' | 'reported' | undefined =>
  'by' in contact ? 'reported' : 'lastSeen' in contact ? 'lost' : undefined;

export interface LabelledFigure {
  readonly label: string;
  readonly value: string;
}
