import { NEAREST_ON_PAPER } from '../../src/main/print/team/sheet/own-rows';
import { sheetPages } from '../../src/main/print/team/sheet/sheet-pages';
import { nextInPile } from '../../src/renderer/screens/console/entry/pile';
import { sum } from '../../src/shared/base/core/lists';
import { newsForPlayers } from '../../src/shared/control/room/news-to-tell';
import { apply } from '../../src/shared/engine/apply';
import type { Game } from '../../src/shared/model/game/game';
import type { Declaration, Order } from '../../src/shared/model/orders/card';
import type { TeamView } from '../../src/shared/model/team/team-view';
import { inPlay } from '../../src/shared/model/vessels/vessel';
import { cardFace } from '../../src/shared/team/sheet/card-face';
import type { Sheet } from '../../src/shared/team/sheet/sheet';
import { needsPaper, sheetsOf } from '../../src/shared/team/sheet/sheets-of';
import { viewFor } from '../../src/shared/view/view-for';
import { must, resolve, vesselIn } from '../../test/support/games';
import { typeCards, type Typing } from './cards';
import type { PlayedGame, PlayedTurn } from './games';
import { NO_WORK, type Work } from './rates';

const onPaper = (game: Game, team: string): boolean => game.teams.some(({ name, bot }) => name === team && !bot);

const isFromPaper = (game: Game, { vessel }: Order): boolean => onPaper(game, vesselIn(game, vessel).team);

const paperViews = (game: Game): TeamView[] =>
  game.teams.filter(({ bot }) => !bot).map(({ name }) => viewFor(game, name));

const sheetsFor = (view: TeamView): Sheet[] => (needsPaper(view) ? sheetsOf(view, { nearest: NEAREST_ON_PAPER }) : []);

/** The vector, heading and charge of each vessel in play whose usual card has boxes for Control to write them in. */
const boxesToCopy = (view: TeamView): number =>
  3 * view.vessels.filter((vessel) => inPlay(vessel) && cardFace(view, vessel).copyBack).length;

/** The desk takes a team's declarations in a row as one volley. */
function deskEntries(game: Game, declarations: readonly Declaration[]): Declaration[][] {
  const teamOf = ({ vessel }: Declaration) => vesselIn(game, vessel).team;
  const entries: Declaration[][] = [];
  declarations.forEach((declaration, index) => {
    const before = declarations[index - 1];
    if (before && teamOf(before) === teamOf(declaration)) entries.at(-1)?.push(declaration);
    else entries.push([declaration]);
  });
  return entries;
}

function answerShouts(start: Game, { declarations }: PlayedTurn, work: Work): Game {
  return deskEntries(start, declarations).reduce((game, orders) => {
    const applied = must(apply(game, { type: 'orders', orders }));
    const texts = newsForPlayers(applied.game, applied.told).map(({ text }) => text);
    if (orders.some((order) => isFromPaper(game, order))) work.shouts++;
    work.tellings += texts.length;
    work.words += sum(texts, (text) => text.split(' ').length);
    return applied.game;
  }, start);
}

/** Plays a game again as Control would run it on paper, and counts the work. */
export function runOnPaper({ start, turns }: PlayedGame): { work: Work; end: Game; sheets: Sheet[] } {
  const work = { ...NO_WORK };
  const sheets: Sheet[] = [];
  let game = start;
  turns.forEach((turn, index) => {
    const opening = paperViews(game);
    const printed = opening.flatMap(sheetsFor);
    sheets.push(...printed);
    work.turns++;
    work.pages += sum(printed, (sheet) => sheetPages(sheet, 'a4').length);
    if (index > 0) work.boxes += sum(opening, boxesToCopy);
    game = answerShouts(game, turn, work);
    if (!turn.ready) return;

    const wanted = { now: turn.ready, next: turns[index + 1]?.ready };
    const blank: Typing = { game, cards: 0, keys: 0, offered: nextInPile(game)?.name };
    const typed = paperViews(game).reduce((typing, view) => typeCards(typing, view, wanted), blank);
    work.typedTurns++;
    work.cards += typed.cards;
    work.keys += typed.keys;
    const drafted = turn.cards.filter((order) => !isFromPaper(game, order));
    game = resolve(must(apply(typed.game, { type: 'orders', orders: drafted })).game);
  });
  return { work, end: game, sheets };
}
