import { distinct } from '../../base/core/lists';
import { byCodePoint } from '../../base/core/names';
import { present } from '../../base/core/result';
import { fixFrom, printedVector } from '../../base/space/direction';
import { cardText } from '../../model/orders/card-text';
import type { News } from '../../model/team/news';
import type { Contact, KnownLandmark, LostContact, OwnVessel, TeamView } from '../../model/team/team-view';
import { findVessel } from '../../model/vessels/fleet';
import { inPlay } from '../../model/vessels/vessel';
import { approachOf } from './approach';
import { alertsOf, conditionOf, damageText, lasersText, readingsOf, standingOrders, tagOf } from './condition';
import type { Consort, OrdersRead, Sheet, ContactRow } from './sheet';

export interface SheetOptions {
  /** How many contacts to give from each drone and torpedo. All of them, unless paper is short. */
  readonly nearest?: number;
  /** The ships whose sheets are to be marked CORRECTED. */
  readonly corrected?: readonly string[];
}

type Known = KnownLandmark & Partial<Pick<Contact & LostContact, 'ally' | 'kind' | 'vector' | 'isNew' | 'lastSeen'>>;

/** What a team was told of before the game was last seen on turn 0. */
const lostSince = (lastSeen: number): string => (lastSeen === 0 ? 'briefing' : `turn ${lastSeen + 1}`);

function sightsFrom(view: TeamView, observer: OwnVessel, known: readonly Known[], most = Infinity): ContactRow[] {
  const own = printedVector(observer.velocity);
  const assisted = view.rules.assists && inPlay(observer);
  return known
    .flatMap((item) => {
      const fix = item.sightings.find(({ from }) => from === observer.name);
      return fix ? [{ item, fix }] : [];
    })
    .sort((a, b) => a.fix.range - b.fix.range || byCodePoint(a.item.name, b.item.name))
    .slice(0, most)
    .map(({ item, fix }) => ({
      name: item.name,
      fix,
      vector: item.vector,
      isNew: item.isNew,
      lostSince: item.lastSeen === undefined ? undefined : lostSince(item.lastSeen),
      remarks: item.ally ? ['ally'] : item.kind ? [item.kind] : [],
      approach: assisted ? approachOf(fix, own, item.vector, view.turn) : undefined,
    }));
}

function consortOf(view: TeamView, ship: OwnVessel, vessel: OwnVessel, { nearest }: SheetOptions): Consort {
  const vector = printedVector(vessel.velocity);
  const armed = vessel.lasersReady > 0 && vessel.commanded && vessel.kind !== 'ship';
  const remarks = [
    vessel.status === 'unpowered' ? 'UNPOWERED' : vessel.commanded ? '' : 'OUT OF COMMAND',
    damageText(vessel.parts),
    armed ? `${vessel.energyForLasers} free for lasers` : '',
    lasersText(vessel),
    standingOrders(vessel),
  ];
  return {
    name: vessel.name,
    code: vessel.code,
    tag: vessel.ship === ship.name ? tagOf(vessel) : vessel.code,
    kind: vessel.kind,
    fix: fixFrom(ship.position, vessel.position),
    vector,
    heading: vessel.heading,
    charge: vessel.charge,
    capacity: vessel.batteryCapacity,
    remarks: remarks.filter(Boolean),
    nearest: vessel.kind === 'ship' ? [] : sightsFrom(view, vessel, view.contacts, nearest),
  };
}

/** A salvo, or several that coasted, share a line: `Valiant T1, T2, T3`. */
function ordersRead(vessels: readonly OwnVessel[]): OrdersRead[] {
  const read: OrdersRead[] = [];
  vessels.forEach((vessel, index) => {
    const { name, ship, lastMove } = vessel;
    if (!lastMove) return;
    const orders = cardText(lastMove.card, name);
    const cuts = distinct([...lastMove.warnings, ...lastMove.flight.cuts].map(({ message }) => message));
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

export const newsLine = (news: News): string =>
  news.type === 'message' ? `From ${news.from}: ${news.text}` : news.text;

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
  const told = (wanted: (item: News) => boolean) => news.filter(wanted).map(newsLine);
  return {
    game: view.game,
    team: view.team,
    turn: view.turn,
    ship: ship.name,
    code: ship.code,
    corrected: options.corrected?.includes(ship.name) ?? false,
    assists: view.rules.assists,
    alerts: alertsOf(ship, view),
    messages: told(({ type }) => type === 'message'),
    readings: inPlay(ship) ? readingsOf(ship) : undefined,
    condition: conditionOf(ship, others),
    contacts: sightsFrom(view, ship, view.contacts),
    lost: sightsFrom(view, ship, view.lost),
    landmarks: sightsFrom(view, ship, view.landmarks),
    consorts: [...others, ...sisters].filter(inPlay).map((vessel) => consortOf(view, ship, vessel, options)),
    lastTurn: told(({ type, turn }) => type !== 'message' && turn < view.turn),
    thisTurn: told(({ type, turn }) => type !== 'message' && turn >= view.turn),
    orders: ordersRead([ship, ...others].filter(inPlay)),
  };
}

/** One sheet for each of the team's ships. */
export const sheetsOf = (view: TeamView, options: SheetOptions = {}): Sheet[] =>
  view.sheets.map((name) => sheetOf(view, present(findVessel(view, name), `vessel ${name}`), options));
