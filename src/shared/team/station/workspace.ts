import type { Design } from '../../model/vessels/design';
import type { Act, BoxEntry } from './act';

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

/** Tells a team what became of something that it sent. Each station shows it until it is dismissed there. */
export interface Notice {
  /** Notices are counted for each team alone, so that the number says nothing of any other. */
  readonly id: number;
  readonly turn: number;
  readonly text: string;
  /** What puts the team's work back, while `turn` is open. */
  readonly retry?: Act;
}

/** What the stations of one team share. Only that team's own acts, and Control's answers to them, change it. */
export interface TeamWorkspace {
  readonly turn: number;
  readonly entries: readonly BoxEntry[];
  /** The vessels whose cards it has handed in, so that it can tell if Control wipes one. */
  readonly carded: readonly string[];
  /** Declarations that waited their turn and were then refused, a sentence each. */
  readonly declined: readonly string[];
  /** Boxes were typed in the turn before, and never handed in. */
  readonly leftUnsent: boolean;
  readonly sent: readonly SentMessage[];
  readonly proposals: readonly Proposal[];
  readonly notices: readonly Notice[];
  readonly noticesGiven: number;
}

export const workspaceNote = (team: string): string => `bridge:${team}`;

/** Typing belongs to its turn, and is never carried into another. */
export const workspaceOpening = (last: TeamWorkspace, turn: number): TeamWorkspace => ({
  ...last,
  turn,
  entries: [],
  carded: [],
  declined: [],
  leftUnsent: last.turn === turn - 1 && last.entries.length > 0,
});

export const workspaceAt = (stored: TeamWorkspace, turn: number): TeamWorkspace =>
  stored.turn === turn ? stored : workspaceOpening(stored, turn);
