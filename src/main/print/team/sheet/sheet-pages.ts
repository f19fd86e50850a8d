import { clamp } from '../../../../shared/base/space/rounding';
import type { Paper } from '../../../../shared/team/sheet/printing';
import { consortsTitle } from '../../../../shared/team/sheet/sections';
import type { Sheet } from '../../../../shared/team/sheet/sheet';
import { sideBySide, fullWidth, heightOf, paginate, paragraph, stack, type Block, type Column } from '../../pdf/flow';
import { framedPages, roomOn } from '../../pdf/frame';
import type { Page } from '../../pdf/page';
import { alertBlocks, messageBlocks, newsBlocks } from './notices';
import { drawSheetPlot, LARGE, SMALL, type Scale } from './plot';
import { consortRow, consortsHeading, sightRow, sightsHeading } from './rows';
import { shipBlocks } from './ship';

interface Spacing {
  readonly row: number;
  readonly heading: number;
  readonly newsSize: number;
}

const OPEN: Spacing = { row: 21, heading: 26, newsSize: 10 };
const CLOSE: Spacing = { row: 18.5, heading: 19, newsSize: 8.5 };

/** The plot takes the foot of the last page where it can be large, and otherwise stands beside the ship's figures. */
const LARGE_PLOT = { least: 210, most: 360, gap: 12 };
const SMALL_PLOT = { width: 226, least: 145, most: 195, gap: 12 };
const TALLEST_BESIDE = 400;

function listed(title: string, head: (title: string) => Block, rows: readonly Block[]): Block[] {
  const under = head(`${title}, continued`);
  return rows.length === 0 ? [] : [head(title), ...rows.map(({ height, draw }) => ({ height, draw, under }))];
}

function listings(sheet: Sheet, column: Column, { row, heading, newsSize }: Spacing): Block[] {
  const { contacts, lost, landmarks, consorts } = sheet;
  const sights = [
    ...contacts.map((sight) => sightRow(sight, 'contact', row)),
    ...(contacts.length === 0 ? paragraph('No contacts.', column, { size: 12, bold: true }, row) : []),
    ...lost.map((sight) => sightRow(sight, 'lost', row)),
    ...landmarks.map((sight) => sightRow(sight, 'landmark', row)),
  ];
  const assisted = [contacts, lost, landmarks].some(([first]) => first?.approach);
  return [
    ...listed('Contacts', (title) => sightsHeading(title, column, heading, assisted), sights),
    ...listed(
      consortsTitle(sheet),
      (title) => consortsHeading(title, column, heading),
      consorts.map((consort) => consortRow(consort, column, row)),
    ),
    ...newsBlocks(sheet, column, newsSize),
  ];
}

const plotBlock = (sheet: Sheet, column: Column, height: number, gap: number, scale: Scale = LARGE): Block => ({
  height: height + gap,
  draw: (page, top) => drawSheetPlot(page, sheet, { ...column, y: top + gap, height }, scale),
});

function layOut(sheet: Sheet, paper: Paper, spacing: Spacing): Block[][] {
  const column = fullWidth(paper);
  const room = roomOn(paper);
  const notices = [...alertBlocks(sheet, column), ...messageBlocks(sheet, column)];
  const rest = listings(sheet, column, spacing);
  const { readings, condition } = sheet;
  const plain = paginate([...notices, ...shipBlocks(readings, condition, column), ...rest], room);
  const toPlot = [sheet.contacts, sheet.lost, sheet.landmarks, sheet.consorts].some(({ length }) => length > 0);
  if (!sheet.assists || !readings || !toPlot) return plain;

  const last = plain.at(-1) ?? [];
  const spare = room - heightOf(last) - LARGE_PLOT.gap - 4;
  if (spare >= LARGE_PLOT.least) {
    return plain.with(-1, [...last, plotBlock(sheet, column, Math.min(spare, LARGE_PLOT.most), LARGE_PLOT.gap)]);
  }
  const narrow = { x: column.x, width: column.width - SMALL_PLOT.width - SMALL_PLOT.gap };
  const ship = stack(shipBlocks(readings, condition, narrow));
  if (ship.height > TALLEST_BESIDE) return [...plain, [plotBlock(sheet, column, LARGE_PLOT.most, LARGE_PLOT.gap)]];
  const beside = { x: column.x + column.width - SMALL_PLOT.width, width: SMALL_PLOT.width };
  const free = room - heightOf(notices) - heightOf(rest) - 4;
  const height = clamp(Math.max(ship.height, free), SMALL_PLOT.least, SMALL_PLOT.most);
  const plot = plotBlock(sheet, beside, height, 2, SMALL);
  return paginate([...notices, sideBySide([ship, plot]), ...rest], room);
}

/** One ship's contact sheet. It is set closer where that saves a page. */
export function sheetPages(sheet: Sheet, paper: Paper): Page[] {
  const open = layOut(sheet, paper, OPEN);
  const close = open.length > 1 ? layOut(sheet, paper, CLOSE) : open;
  const assists = sheet.assists
    ? ' · Closest approach is if nobody burns. Turn 4.5 is halfway to sheet 5. Closing below 0 is opening.'
    : '';
  const header = {
    title: sheet.team,
    subtitle: sheet.ship,
    corner: `Turn ${sheet.turn}`,
    footer: `${sheet.corrected ? 'CORRECTED · ' : ''}Code ${sheet.code} · ${sheet.game}${assists}`,
  };
  return framedPages(paper, header, close.length < open.length ? close : open);
}
