import { lazily } from '../../shared/base/core/lists';
import { findNamed } from '../../shared/base/core/names';
import { USUAL_IMPULSES } from '../../shared/engine/turn/impulses';
import type { Game } from '../../shared/model/game/game';
import { hasTeam } from '../../shared/model/game/look-up';
import type { TeamView } from '../../shared/model/team/team-view';
import { findVessel } from '../../shared/model/vessels/fleet';
import { officerCards } from '../../shared/team/officers/officer-cards';
import { cardFaces, type CardOptions } from '../../shared/team/sheet/card-face';
import type { Paper, PrintKind, PrintRequest, PrintScope } from '../../shared/team/sheet/printing';
import type { Sheet } from '../../shared/team/sheet/sheet';
import { destroyedContacts, startingView } from '../../shared/view/view-for';
import { chosenTeams, viewsOf, wantsPaper } from '../session/chosen-views';
import type { GameSession } from '../session/game-session';
import { isDue } from '../session/notes/print-log';
import { throwRefusal } from '../system/refusal-error';
import { backupPages } from './control/backup-pages';
import { chartPages } from './control/chart-pages';
import { testPages } from './control/test-page';
import type { Page } from './pdf/page';
import { briefingPages } from './team/briefing/briefing-pages';
import { cardPages } from './team/cards/card';
import { officerCardPages } from './team/cards/officer-card';
import { newsSlipPages } from './team/news-slips';
import { sheetsPacket, type Packet } from './team/packets';
import { NEAREST_ON_PAPER } from './team/sheet/own-rows';

type TeamKind = Exclude<PrintKind, 'test' | 'backup' | 'chart' | 'sheets'>;

/** Only what the team knows goes into its pages. */
function teamPacket(
  session: GameSession,
  game: Game,
  view: TeamView,
  kind: TeamKind,
  { ship, count }: PrintRequest,
  paper: Paper,
): Packet[] {
  const packet = (title: string, pages: Page[]) => (pages.length > 0 ? [{ team: view.team, title, pages }] : []);
  const cards = (options: CardOptions) =>
    cardPages(cardFaces(view, { ...options, ship: ship && findVessel(view, ship)?.name }), paper);
  if (kind === 'cards') return packet('Cards', cards({}));
  if (kind === 'copy-back-cards') return packet('Cards', cards({ copyBack: true }));
  if (kind === 'filled-cards') return packet(`Cards for turn ${view.turn}`, cards({ filled: true }));
  const officers = () => officerCardPages(officerCards(view), paper);
  if (kind === 'officer-cards') return packet('Officers’ cards', officers());
  if (kind === 'briefing') {
    const first = session.gameOn(1);
    const start = hasTeam(first, view.team) ? startingView(first, view.team) : undefined;
    return packet('Briefing', [...briefingPages(view, paper, start), ...officers()]);
  }
  return packet(`News of turn ${view.turn}`, newsSlipPages(view, destroyedContacts(game, view.team), paper, count));
}

function* sheetsFor(session: GameSession, view: TeamView, { ship, due }: PrintRequest, nearest: number) {
  const log = session.printLog(view.turn);
  for (const sheet of session.sheets(view, { ship, nearest })) if (!due || isDue(log, sheet)) yield sheet;
}

/** A captain's pages are secret, and a team with no vessel left needs none, so either gets them only when it is named. */
function readersOf(session: GameSession, game: Game, scope: PrintScope): string[] {
  const chosen = chosenTeams(game, scope);
  if (scope.teams || scope.ship !== undefined) return chosen;
  const teams = [...session.game().teams, ...game.teams];
  return chosen.filter((team) => !findNamed(teams, team)?.bot && wantsPaper(game, team));
}

/** How many of the open turn's sheets the printer has yet to be sent as they now read. */
export function countDue(session: GameSession): number {
  const game = session.game();
  const views = viewsOf(game, readersOf(session, game, {}));
  const due = lazily(views, (view) => sheetsFor(session, view, { kind: 'sheets', due: true }, 0));
  return Array.from(due, ({ ship }) => ship).length;
}

/**
 * The pages of anything that can be printed: a packet for each team that has any, or one for Control. Each is drawn as
 * it is reached, from the game as it stood at the request. `onSheet` hears of each contact sheet as it is drawn.
 */
export function paperwork(
  openSession: () => GameSession,
  request: PrintRequest,
  paper: Paper,
  onSheet?: (sheet: Sheet) => void,
): Iterable<Packet> {
  const { kind } = request;
  const forControl = (title: string, pages: Page[]) => [{ team: 'Control', title, pages }];
  if (kind === 'test') return forControl('Test page', testPages(paper));
  const session = openSession();
  const game = session.gameOn(request.turn);
  const { turn, rules } = game;
  if (kind === 'backup') return forControl(`Backup for turn ${turn}`, backupPages(game, paper));
  if (kind === 'chart') {
    const impulses = request.impulses ?? (typeof rules.impulses === 'number' ? rules.impulses : USUAL_IMPULSES);
    return forControl('Impulse chart', chartPages(impulses, rules.everyoneMoves, paper));
  }
  const views = viewsOf(game, readersOf(session, game, request));
  if (kind !== 'sheets') return lazily(views, (view) => teamPacket(session, game, view, kind, request, paper));
  function* announced(sheets: Iterable<Sheet>) {
    for (const sheet of sheets) {
      onSheet?.(sheet);
      yield sheet;
    }
  }
  return lazily(views, (view) => {
    const sheets = sheetsFor(session, view, request, NEAREST_ON_PAPER);
    const first = sheets.next();
    if (first.done) return [];
    return [sheetsPacket(view, lazily([[first.value], sheets], announced), paper)];
  });
}

/** What to say of a request that turned out to have no pages. */
export function whyNothing(session: GameSession, request: PrintRequest): string {
  if (readersOf(session, session.gameOn(request.turn), request).length === 0) {
    return "No team of players is left to print for. A captain's pages are given only when its team is named.";
  }
  return request.due ? 'Every sheet is printed already.' : 'There is nothing to print.';
}

/** A PDF cannot be empty, so this refuses paperwork that turns out to have no pages. */
export function* somePackets(...given: Parameters<typeof paperwork>): Generator<Packet> {
  const [openSession, request] = given;
  let isEmpty = true;
  for (const packet of paperwork(...given)) {
    isEmpty = false;
    yield packet;
  }
  if (isEmpty) throwRefusal('nothing-to-print', whyNothing(openSession(), request));
}
