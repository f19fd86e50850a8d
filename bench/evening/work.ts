import { sheetsPacket } from '../../src/main/print/team/packets';
import { NEAREST_ON_PAPER } from '../../src/main/print/team/sheet/own-rows';
import { nextInPile } from '../../src/renderer/screens/console/entry/pile';
import { sum } from '../../src/shared/base/core/lists';
import { apply } from '../../src/shared/engine/apply';
import type { Applied } from '../../src/shared/model/game/command';
import type { Game } from '../../src/shared/model/game/game';
import type { Declaration, Order } from '../../src/shared/model/orders/card';
import type { TeamView } from '../../src/shared/model/team/team-view';
import { cardFaces } from '../../src/shared/team/sheet/card-face';
import { sheetsOf } from '../../src/shared/team/sheet/sheets-of';
import { viewFor } from '../../src/shared/view/view-for';
import { must, resolve, vesselIn } from '../../test/support/games';
import { typeCards, type Typing } from './cards';
import type { PlayedGame, PlayedTurn } from './games';
import { NO_WORK, type Work } from './rates';

const onPaper = (game: Game, team: string): boolean => game.teams.some(({ name, bot }) => name === team && !bot);

const isFromPaper = (game: Game, { vessel }: Order): boolean => onPaper(game, vesselIn(game, vessel).team);

const paperViews = (game: Game): TeamView[] =>
  game.teams.filter(({ bot }) => !bot).map(({ name }) => viewFor(game, name));

const pagesFor = (view: TeamView): number =>
  sheetsPacket(view, sheetsOf(view, { nearest: NEAREST_ON_PAPER }), 'a4').pages.length;

/** The vector, heading and charge of each card that is in play. */
const boxesToCopy = (view: TeamView): number => 3 * cardFaces(view, { filled: true }).length;

/** The desk takes each shout as an entry of its own. A captain's declarations in a row are accepted together. */
function deskEntries(game: Game, declarations: readonly Declaration[]): Declaration[][] {
  const entries: Declaration[][] = [];
  declarations.forEach((declaration, index) => {
    const before = declarations[index - 1];
    if (before && !isFromPaper(game, before) && !isFromPaper(game, declaration)) entries.at(-1)?.push(declaration);
    else entries.push([declaration]);
  });
  return entries;
}

/** What the desk gives Control to read to each team on paper. */
function toReadOut({ game, told }: Applied): string[] {
  return game.teams
    .filter(({ bot }) => !bot)
    .map(({ name }) => told.flatMap(({ team, news }) => (team === name ? news.text : [])).join(' '))
    .filter(Boolean);
}

function answerShouts(start: Game, { declarations }: PlayedTurn, work: Work): Game {
  return deskEntries(start, declarations).reduce((game, orders) => {
    const applied = must(apply(game, { type: 'orders', orders }));
    const texts = toReadOut(applied);
    if (orders.some((order) => isFromPaper(game, order))) work.shouts++;
    work.tellings += texts.length;
    work.words += sum(texts, (text) => text.split(' ').length);
    return applied.game;
  }, start);
}

/** Plays a game again as Control would run it on paper, and counts the work. */
export function runOnPaper({ start, turns }: PlayedGame): { work: Work; end: Game; views: TeamView[] } {
  const work = { ...NO_WORK };
  const views: TeamView[] = [];
  let game = start;
  turns.forEach((turn, index) => {
    const opening = paperViews(game);
    views.push(...opening);
    work.turns++;
    work.pages += sum(opening, pagesFor);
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
  return { work, end: game, views };
}
