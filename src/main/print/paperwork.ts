import { findNamed } from '../../shared/base/core/names';
import { ok, refuse, type Result } from '../../shared/base/core/result';
import { USUAL_IMPULSES } from '../../shared/engine/turn/impulses';
import type { TeamView } from '../../shared/model/team/team-view';
import { findVessel } from '../../shared/model/vessels/fleet';
import { cardFaces, type CardOptions } from '../../shared/team/sheet/card-face';
import type { Paper, PrintRequest, PrintScope } from '../../shared/team/sheet/printing';
import { needsPaper } from '../../shared/team/sheet/sheets-of';
import { destroyedContacts } from '../../shared/view/view-for';
import type { GameSession } from '../session/game-session';
import { backupPages } from './control/backup-pages';
import { chartPages } from './control/chart-pages';
import { testPages } from './control/test-page';
import type { Page } from './pdf/page';
import { briefingPages } from './team/briefing/briefing-pages';
import { cardPages } from './team/cards/card-pages';
import { newsSlipPages } from './team/news-slips';
import { sheetsPacket, type Packet } from './team/packets';
import { NEAREST_ON_PAPER } from './team/sheet/own-rows';

/** Only what the team knows goes into its pages. The session also says which sheets the team already holds. */
function teamPacket(
  session: GameSession,
  view: TeamView,
  { kind, ship, due, count }: PrintRequest,
  paper: Paper,
): Packet {
  const packet = (title: string, pages: Page[]): Packet => ({ team: view.team, title, pages });
  const cards = (options: CardOptions) =>
    cardPages(cardFaces(view, { ...options, ship: ship && findVessel(view, ship)?.name }), paper);
  if (kind === 'cards') return packet('Cards', cards({}));
  if (kind === 'copy-back-cards') return packet('Cards', cards({ copyBack: true }));
  if (kind === 'filled-cards') return packet(`Cards for turn ${view.turn}`, cards({ filled: true }));
  if (kind === 'briefing') return packet('Briefing', briefingPages(view, paper));
  if (kind === 'slip') {
    const destroyed = destroyedContacts(session.gameOn(view.turn), view.team);
    return packet(`News of turn ${view.turn}`, newsSlipPages(view, destroyed, paper, count));
  }
  const sheets = session.sheets(view, { ship, nearest: NEAREST_ON_PAPER });
  return sheetsPacket(view, due ? sheets.filter((sheet) => session.isDue(sheet)) : sheets, paper);
}

/** A captain's pages are secret, and a team with no vessel left needs none, so either gets them only when it is named. */
function readersOf(session: GameSession, scope: PrintScope): TeamView[] {
  const views = session.views(scope);
  if (scope.teams || scope.ship !== undefined) return views;
  const teams = [...session.game().teams, ...session.gameOn(scope.turn).teams];
  return views.filter((view) => needsPaper(view) && !findNamed(teams, view.team)?.bot);
}

/** How many of the open turn's sheets the printer has yet to be sent as they now read. */
export const countDue = (session: GameSession): number =>
  readersOf(session, {})
    .flatMap((view) => session.sheets(view, { nearest: 0 }))
    .filter(session.isDue).length;

/** The pages of anything that can be printed: a packet for each team that has any, or one for Control. */
export function paperwork(openSession: () => GameSession, request: PrintRequest, paper: Paper): Result<Packet[]> {
  const forControl = (title: string, pages: Page[]) => ok([{ team: 'Control', title, pages }]);
  if (request.kind === 'test') return forControl('Test page', testPages(paper));
  const session = openSession();
  const game = session.gameOn(request.turn);
  const { turn, rules } = game;
  if (request.kind === 'backup') return forControl(`Backup for turn ${turn}`, backupPages(game, paper));
  if (request.kind === 'chart') {
    const impulses = request.impulses ?? (typeof rules.impulses === 'number' ? rules.impulses : USUAL_IMPULSES);
    return forControl('Impulse chart', chartPages(impulses, rules.everyoneMoves, paper));
  }
  const readers = readersOf(session, request);
  return ok(readers.map((view) => teamPacket(session, view, request, paper)).filter(({ pages }) => pages.length > 0));
}

/** A PDF cannot be empty, so this refuses a request that gives no pages. */
export function somePaperwork(openSession: () => GameSession, request: PrintRequest, paper: Paper): Result<Packet[]> {
  const packets = paperwork(openSession, request, paper);
  if (!packets.ok || packets.value.length > 0) return packets;
  return refuse(
    'nothing-to-print',
    request.due
      ? 'Every sheet is printed already.'
      : "There is nothing of that kind to print. A captain's pages are given only when its team is named.",
  );
}
