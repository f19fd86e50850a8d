import type { SentMessage } from './workspace';

export interface StationCode {
  readonly team: string;
  readonly code: string;
}

/** Control's arrangements for the stations. No station is ever sent them. */
export interface StationSetup {
  readonly slips: readonly StationCode[];
  /** The long codes of teams that play from elsewhere. The public port takes no others. */
  readonly links: readonly StationCode[];
  /** Where a proxy or a tunnel shows the public port to the world. */
  readonly publicUrl?: string;
  readonly publicPort?: number;
  /** Which of the machine's addresses goes on the slips. */
  readonly address?: string;
  /** Teams may hand in designs, until the first turn is resolved. */
  readonly yardOpen: boolean;
}

export type CodeKind = 'slips' | 'links';

export const SETUP_NOTE = 'stations';

export function withoutCodes(setup: StationSetup, team: string): StationSetup {
  const others = (kind: CodeKind) => setup[kind].filter((holder) => holder.team !== team);
  return { ...setup, slips: others('slips'), links: others('links') };
}

export const publicOrigin = ({ publicUrl, publicPort }: StationSetup): string | undefined =>
  publicUrl ?? (publicPort === undefined ? undefined : `http://127.0.0.1:${publicPort}`);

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
