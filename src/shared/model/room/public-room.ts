import type { Clock } from './clock';

export interface Announcement {
  readonly id: string;
  readonly text: string;
}

/** How a game that runs itself is set. Its deadline is the clock. */
export interface AutoPlay {
  readonly paused: boolean;
  /** Declarations wait until the turn closes, and dice set their order. */
  readonly dice: boolean;
}

/** The part of the room's state that every player may know. */
export interface PublicRoom {
  readonly turn: number;
  /** Held weapons bind the desk and the stations, but not the command line. */
  readonly held: boolean;
  readonly clock: Clock;
  /** Newest first. */
  readonly announcements: readonly Announcement[];
  /** Present while the game runs itself. */
  readonly auto?: AutoPlay;
  /** Present if the game was made sealed. A broken seal is never mended. */
  readonly seal?: 'sealed' | 'broken';
}

/** Nobody is there to show the replay of such a game, so at its end every team gets it. */
export const hasNoControl = ({ auto, seal }: PublicRoom): boolean => (auto ?? seal) !== undefined;

/** A seal keeps the truth from a host who also plays, until the game ends. */
export const isSealed = ({ ending }: Pick<Projection, 'ending'>, { seal }: Pick<PublicRoom, 'seal'>): boolean =>
  seal === 'sealed' && !ending;

export const UNSEALED = 'This game has been unsealed, so its host can see everything.';

/** After missing this many deadlines in a row, a team is played by a captain. */
export const MISSES_FOR_CAPTAIN = 2;

export type TrayState = 'in' | 'missing' | 'queried';

/** All that the projector is sent. */
export interface Projection extends PublicRoom {
  readonly game: string;
  readonly teams: readonly { readonly name: string; readonly colour: string; readonly cards: TrayState }[];
  readonly ending?: { readonly winner?: string };
}
