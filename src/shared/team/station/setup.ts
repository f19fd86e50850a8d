import type { SentMessage } from './workspace';

export interface StationCode {
  readonly team: string;
  readonly code: string;
}

/** Control's arrangements for the stations. No station is ever sent them. */
export interface StationSetup {
  readonly slips: readonly StationCode[];
  /** Which of the machine's addresses goes on the slips. */
  readonly address?: string;
  /** Teams may hand in designs, until the first turn is resolved. */
  readonly yardOpen: boolean;
}

export const SETUP_NOTE = 'stations';

/** Control's copy of a message from a station, or of one of its own. */
export interface LoggedMessage extends SentMessage {
  readonly from: string;
  /** Only Control's own messages name the step that sent them. */
  readonly step?: number;
  readonly undone?: boolean;
}

export const COMMS_NOTE = 'station-comms';

/** The code stands after the `#`, which a browser keeps to itself, so it is in no request line and no log. */
export const joinAddress = (origin: string, code?: string): string => `${origin}/station${code ? `#${code}` : ''}`;
