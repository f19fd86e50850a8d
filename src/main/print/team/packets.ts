import type { TeamView } from '../../../shared/model/team/team-view';
import type { Paper } from '../../../shared/team/sheet/printing';
import type { Sheet } from '../../../shared/team/sheet/sheet';
import { sheetsOf } from '../../../shared/team/sheet/sheets-of';
import { collated, pdfOf, type Pdf } from '../pdf/document';
import type { Page } from '../pdf/page';
import { NEAREST_ON_PAPER } from './sheet/own-rows';
import { sheetPages } from './sheet/sheet-pages';

/** The pages that go to one team, or to Control: a print job of their own. */
export interface Packet {
  readonly team: string;
  /** What they are: `Sheets for turn 4`. */
  readonly title: string;
  readonly pages: readonly Page[];
  /** The contact sheets among them, for the print log. */
  readonly sheets?: readonly Sheet[];
}

export const sheetsPacket = (view: TeamView, sheets: readonly Sheet[], paper: Paper): Packet => ({
  team: view.team,
  title: `Sheets for turn ${view.turn}`,
  pages: sheets.flatMap((sheet) => sheetPages(sheet, paper)),
  sheets,
});

export function titleOf([first, ...others]: readonly Packet[]): string {
  return first && others.length === 0 ? `${first.team}: ${first.title}` : (first?.title ?? '');
}

export const pdfOfPackets = (packets: readonly Packet[]): Pdf =>
  pdfOf(collated(packets.map(({ pages }) => pages)), titleOf(packets));

/** Makes a PDF and throws it away, so that the fonts are loaded before the first real print. */
export function rehearse(view: TeamView): void {
  pdfOfPackets([sheetsPacket(view, sheetsOf(view, { nearest: NEAREST_ON_PAPER }), 'a4')]);
}
