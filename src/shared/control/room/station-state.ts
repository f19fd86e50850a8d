import { oncePerObject } from '../../base/core/memoised';
import { findNamed } from '../../base/core/names';
import { present } from '../../base/core/result';
import type { Game } from '../../model/game/game';
import { isDesigning } from '../../model/room/public-room';
import type { HouseRules } from '../../model/rules/rules';
import { alliesOf } from '../../model/scenario/scenario';
import type { TeamView } from '../../model/team/team-view';
import { vesselsOf } from '../../model/vessels/fleet';
import type { StationState } from '../../team/station/protocol';
import { viewFor } from '../../view/view-for';
import { hasResigned } from './attendance';
import { isYardOpen, workspaceIn, type Match } from './match';
import { declarationsOf, missesOf, publicRoom, type Room } from './room';

/** All of a game that a team's view is made from. */
function sourcesOf(game: Game, name: string): unknown[] {
  const { teams, vessels: _vessels, detection: _detection, beforeHarm: _beforeHarm, ...common } = game;
  const team = present(findNamed(teams, name), `team ${name}`);
  return [team, ...Object.values(common), ...alliesOf(game, team), ...vesselsOf(game, team.name)];
}

// Each team's latest view, kept for as long as the game's rules are.
const viewsUnder = oncePerObject((_rules: HouseRules) => new Map<string, { game: Game; view: TeamView }>());

function isSameFor(name: string, a: Game, b: Game): boolean {
  if (a === b) return true;
  if (a.turn !== b.turn) return false;
  const [was, is] = [sourcesOf(a, name), sourcesOf(b, name)];
  return was.length === is.length && was.every((source, place) => source === is[place]);
}

/** A game is immutable, so a team's view is made again only when its own part of the game has changed. */
export function viewOf(game: Game, name: string): TeamView {
  const views = viewsUnder(game.rules);
  const kept = views.get(name);
  const view = kept && isSameFor(name, kept.game, game) ? kept.view : viewFor(game, name);
  views.set(name, { game, view });
  return view;
}

/** What a team's stations may see of a game. While the teams design their ships, that is its own vessels alone. */
export function stationView(game: Game, room: Room, team: string): TeamView {
  const view = viewOf(game, team);
  if (!isDesigning(room)) return view;
  return { ...view, contacts: [], lost: [], reported: [], news: view.news.filter(({ type }) => type === 'message') };
}

/** This is the one place where what a station is told is put together. */
export function stationState(match: Match, team: string): Omit<StationState, 'corrected'> {
  const { game, room } = match;
  return {
    view: stationView(game, room, team),
    room: publicRoom(room),
    bridge: workspaceIn(match, team),
    standing: {
      handedIn: room.handedIn.includes(team),
      queried: room.queried.includes(team),
      waiting: declarationsOf(room, team),
      yardOpen: isYardOpen(match),
      missed: room.auto && missesOf(room, team),
      resigned: game.teams.some((each) => each.name === team && hasResigned(room, each)) || undefined,
    },
  };
}
