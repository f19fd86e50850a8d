import type { Clock } from './clock';

export interface Announcement {
  readonly id: string;
  readonly text: string;
}

/** The part of the room's state that every player may know. */
export interface PublicRoom {
  readonly turn: number;
  /** Held weapons bind the desk and the stations, but not the command line. */
  readonly held: boolean;
  readonly clock: Clock;
  /** Newest first. */
  readonly announcements: readonly Announcement[];
}

export type TrayState = 'in' | 'missing' | 'queried';

/** All that the projector is sent. */
export interface Projection extends PublicRoom {
  readonly game: string;
  readonly teams: readonly { readonly name: string; readonly colour: string; readonly cards: TrayState }[];
  readonly ending?: { readonly winner?: string };
}
