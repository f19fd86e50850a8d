export const PAPERS = ['a4', 'letter'] as const;
export type Paper = (typeof PAPERS)[number];

export const PAPER_NAMES: Readonly<Record<Paper, string>> = { a4: 'A4', letter: 'Letter' };

/** Chosen once for a machine. With no printer, printing asks for one. */
export interface PrinterChoice {
  readonly printer?: string;
  readonly paper: Paper;
}

/** Which versions of each ship's sheet its team has been handed. A game has one such note for each turn. */
export type PrintLog = readonly {
  readonly team: string;
  readonly ship: string;
  readonly versions: readonly string[];
  /** It went to the printer, and did not only reach the team some other way. */
  readonly printed: boolean;
}[];

export const printLogKey = (turn: number): string => `sheets-${turn}`;
