import type { StationBox } from '../../formats/orders/boxes';
import type { Design } from '../../model/vessels/design';

/** What an officer has typed into one box of one card, and the team has not handed in yet. */
export interface BoxEntry {
  readonly vessel: string;
  readonly box: StationBox;
  readonly text: string;
}

export interface SentMessage {
  readonly turn: number;
  /** With no allied team named, the message went to Control alone. */
  readonly to: readonly string[];
  readonly text: string;
}

/** A design for one of the team's ships, followed by the designs of what it carries. */
export interface Proposal {
  readonly vessel: string;
  readonly designs: readonly Design[];
  readonly state: 'waiting' | 'approved' | 'returned';
  readonly remark?: string;
}

/** What the stations of one team share. Only that team's own acts, and Control's answers to them, change it. */
export interface TeamWorkspace {
  readonly turn: number;
  readonly entries: readonly BoxEntry[];
  /** The vessels whose cards it has handed in, so that it can tell if Control undoes one. */
  readonly carded: readonly string[];
  /** Declarations that waited their turn and were then refused, a sentence each. */
  readonly declined: readonly string[];
  /** Boxes were typed in the turn before, and never handed in. */
  readonly leftUnsent: boolean;
  readonly sent: readonly SentMessage[];
  readonly proposals: readonly Proposal[];
}

export const workspaceNote = (team: string): string => `bridge:${team}`;

/** Typing belongs to its turn, and is never carried into another. */
export function workspaceAt(stored: TeamWorkspace | undefined, turn: number): TeamWorkspace {
  if (stored?.turn === turn) return stored;
  const leftUnsent = stored?.turn === turn - 1 && stored.entries.length > 0;
  return {
    turn,
    entries: [],
    carded: [],
    declined: [],
    leftUnsent,
    sent: stored?.sent ?? [],
    proposals: stored?.proposals ?? [],
  };
}

const slot = ({ vessel, box }: BoxEntry): string => `${box}:${vessel}`;

/** The last to type in a box wins it, and no other box is touched. */
export const withEntries = (earlier: readonly BoxEntry[], later: readonly BoxEntry[]): BoxEntry[] => [
  ...new Map([...earlier, ...later].map((entry) => [slot(entry), entry])).values(),
];
