import { distinct } from '../../base/core/lists';
import { nameKey } from '../../base/core/names';
import { present } from '../../base/core/result';
import { cardText } from '../../model/orders/card-text';
import type { News, NewsFact } from '../../model/team/news';
import type { OwnVessel, TeamView } from '../../model/team/team-view';
import { findVessel } from '../../model/vessels/fleet';
import { inPlay, isGone, type VesselState } from '../../model/vessels/vessel';
import { alliedShips } from './allies';
import { collisionAlerts } from './collision';
import { alertsOf, conditionOf, readingsOf, tagOf } from './condition';
import { linesFrom, rowsFrom } from './contact-rows';
import { briefNews, newsLine } from './news-lines';
import { outlookOf } from './outlook';
import { ownVesselLines, ownVesselRow } from './own-vessels';
import { inSalvos } from './salvos';
import type { OrdersRead, Sheet } from './sheet';
import { withThreat } from './threats';

export interface SheetOptions {
  /** How many lines of contacts to give from each drone and torpedo. By default, all of them. */
  readonly nearest?: number;
  /** The ships whose sheets are to be marked CORRECTED. */
  readonly corrected?: readonly string[];
  /** Only the sheet that this vessel heads. */
  readonly ship?: string;
}

/** A ship's torpedoes with the same orders share a line: `Valiant T1, T2, T3`. */
function ordersRead(vessels: readonly OwnVessel[]): OrdersRead[] {
  const read: OrdersRead[] = [];
  vessels.forEach((vessel, index) => {
    const { name, ship, lastMove } = vessel;
    if (!lastMove) return;
    const orders = cardText(lastMove.card, name);
    const cuts = distinct(lastMove.warnings.map(({ message }) => message));
    const [last, before] = [read.at(-1), vessels[index - 1]];
    const alike = last?.orders === orders && last.cuts.join() === cuts.join();
    if (alike && ship && before?.ship === ship && before.lastMove) {
      read[read.length - 1] = { ...last, vessel: `${last.vessel}, ${tagOf(vessel)}` };
    } else read.push({ vessel: name, orders, cuts });
  });
  return read;
}

/** The vessel that heads the sheet on which this one is listed. Satellites and mines go on the first. */
function sheetFor(view: TeamView, vessel: OwnVessel): string | undefined {
  return view.sheets.find((name) => name === vessel.name || name === vessel.ship) ?? view.sheets[0];
}

/** What concerns another ship alone stays on that ship's sheet. */
function newsFor(view: TeamView, ship: OwnVessel): News[] {
  return view.news.filter((news) => {
    const vessel = 'vessel' in news ? findVessel(view, news.vessel) : undefined;
    return !vessel || sheetFor(view, vessel) === ship.name;
  });
}

function sheetOf(view: TeamView, ship: OwnVessel, options: SheetOptions): Sheet {
  const others = view.vessels.filter((vessel) => vessel !== ship && sheetFor(view, vessel) === ship.name);
  const sisters = view.vessels.filter((vessel) => vessel !== ship && view.sheets.includes(vessel.name));
  const news = newsFor(view, ship);
  const lastTurn = news.filter(({ type, turn }) => type !== 'message' && turn < view.turn);
  const thisTurn = news.filter(({ type, turn }) => type !== 'message' && turn >= view.turn);
  const ownVessels = [...others, ...sisters]
    .filter(inPlay)
    .map((vessel) => ownVesselRow(view, ship, vessel, options.nearest));
  const ownLines = ownVesselLines(ownVessels);
  const foesAmong = (contacts: TeamView['contacts' | 'lost']) => {
    const foes = contacts.filter(({ ally }) => !ally);
    return inSalvos(linesFrom(view, ship, foes).map((line) => withThreat(view, ship, line)));
  };
  const [foes, lostFoes] = [foesAmong(view.contacts), [...foesAmong(view.lost), ...foesAmong(view.reported)]];
  return {
    game: view.game,
    team: view.team,
    turn: view.turn,
    ship: ship.name,
    code: ship.code,
    corrected: options.corrected?.includes(ship.name) ?? false,
    assists: view.rules.assists,
    alerts: [...alertsOf(ship, view), ...collisionAlerts(view, ship)],
    messages: news.filter(({ type }) => type === 'message').map(newsLine),
    readings: inPlay(ship) ? readingsOf(ship) : undefined,
    condition: conditionOf(ship, others),
    contacts: rowsFrom(view, ship, view.contacts),
    lost: [...rowsFrom(view, ship, view.lost), ...rowsFrom(view, ship, view.reported)],
    landmarks: rowsFrom(view, ship, view.landmarks),
    ownVessels,
    lastTurn: lastTurn.map(newsLine),
    thisTurn: thisTurn.map(newsLine),
    orders: ordersRead([ship, ...others].filter(inPlay)),
    ...(view.debrief?.results && ship.name === view.sheets[0] && { results: view.debrief.results }),
    outlook: outlookOf(view, ship, [...foes, ...lostFoes].flat(), ownLines),
    foes,
    lostFoes,
    allies: alliedShips(view, ship),
    ownLines,
    briefNews: { lastTurn: briefNews(lastTurn), thisTurn: briefNews(thisTurn) },
  };
}

/** One sheet for each of the team's ships. */
export const sheetsOf = (view: TeamView, options: SheetOptions = {}): Sheet[] =>
  view.sheets
    .filter((name) => options.ship === undefined || nameKey(name) === nameKey(options.ship))
    .map((name) => sheetOf(view, present(findVessel(view, name), `vessel ${name}`), options));

/** A team with no vessel left is handed paper until the sheet that tells it of the loss, and then only the results. */
export function needsPaper(
  view: Pick<TeamView, 'debrief'> & { vessels: readonly VesselState[]; news: readonly NewsFact[] },
): boolean {
  if (view.debrief?.results) return true;
  const isShip = (name: string) => view.vessels.some((vessel) => vessel.name === name && !vessel.ship);
  const toldOfLoss = view.news.some((news) => news.type !== 'detonation' && 'vessel' in news && isShip(news.vessel));
  return toldOfLoss || view.vessels.some((vessel) => !vessel.ship && !isGone(vessel));
}
