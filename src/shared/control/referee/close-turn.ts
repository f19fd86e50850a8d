import { done, each, ok, type Result } from '../../base/core/result';
import { endingOf, LAST_TURN, teamsFighting } from '../../engine/turn/ending';
import type { Command } from '../../model/game/command';
import type { Game } from '../../model/game/game';
import { summaryOf } from '../../model/game/history';
import { findTeam } from '../../model/game/look-up';
import { isDesigning } from '../../model/room/public-room';
import { sidesOf } from '../../model/scenario/scenario';
import { findVessel } from '../../model/vessels/fleet';
import { boxesHeld } from '../../team/station/filled-in';
import type { NoticeFact } from '../../team/station/notices';
import { captainedTeams, missesAfter, playersPresent } from '../room/attendance';
import { workspaceIn } from '../room/match';
import { declarationsOf, type Room, type Shout } from '../room/room';
import { viewOf } from '../room/station-state';
import { readBoxes } from './boxes';
import { captainsReports, captainsWithdrawals } from './captains';
import type { MatchDraft } from './match-draft';
import { fireLastShots, noteShot, queueCaptains, replaceQueue } from './shots';
import { asStep, followTurn } from './steps';

/** Captains agree to nothing, so every side that still fights needs players. */
function isDrawAgreed(game: Game, { drawOffers }: Room): boolean {
  if (drawOffers.length === 0) return false;
  const fighting = teamsFighting(game);
  const players = fighting.filter(({ bot }) => !bot);
  return sidesOf(players).length === sidesOf(fighting).length && players.every(({ name }) => drawOffers.includes(name));
}

/** How a game with no referee ends, if it is decided. */
export function endingDue(game: Game, room: Room): Game['ending'] {
  const isStale = game.turn > (game.endsAfter ?? LAST_TURN) && playersPresent(game, room).length === 0;
  return endingOf(game) ?? (isStale || isDrawAgreed(game, room) ? {} : undefined);
}

type Telling = readonly [team: string, fact: NoticeFact];

/** What a team's boxes hold is its order. This gives what each team is to be told of the boxes that are not used. */
function enterBoxes(draft: MatchDraft, leaveOut: readonly string[]): Result<Telling[][]> {
  // Every team's boxes are read against the same game, so that its views are made once.
  const { match, game } = draft;
  const { turn } = game;
  const captained = captainedTeams(game, draft.room).map(({ name }) => name);
  return each(game.teams, ({ name: team }): Result<Telling[]> => {
    const workspace = workspaceIn(match, team);
    const { entries, proposals } = workspace;
    const unruled = turn === 1 ? proposals.filter(({ state }) => state === 'waiting') : [];
    const told = unruled.map(({ vessel }): Telling => [team, { type: 'design-unused', vessel }]);
    // A card of filled-in boxes alone would keep a captain from giving its own.
    const isFilled = workspace.filledOn === turn && !captained.includes(team) && !leaveOut.includes(team);
    const held = isFilled ? boxesHeld(viewOf(game, team), workspace) : entries;
    if (held.length === 0) return ok(told);
    const { orders, leftOut } = leaveOut.includes(team)
      ? { orders: [], leftOut: [{ entries, why: 'by-control' as const }] }
      : readBoxes(game, team, { ...workspace, entries: held });
    const entered = orders.length > 0 ? draft.run({ type: 'orders', team, orders }) : done;
    if (!entered.ok) return entered;
    draft.emit({ type: 'empty-boxes', team, entries });
    return ok([...told, ...leftOut.map((left): Telling => [team, { type: 'boxes-left-out', turn, ...left }])]);
  });
}

/** The captains commit their shots and their cards before any shot is resolved, as the players have had to. */
function commitCaptains(draft: MatchDraft): Result<unknown> {
  const teams = captainedTeams(draft.game, draft.room);
  queueCaptains(draft, teams, 'all');
  const drafted = draft.captains.cards(draft.game, teams, (team) => declarationsOf(draft.room, team));
  return drafted.length > 0 ? draft.run({ type: 'orders', orders: drafted.map(({ order }) => order) }) : done;
}

function closeTurn(draft: MatchDraft, { leaveOut = [], atDeadline = false }: GivenCommands): Result<unknown> {
  const { game, room } = draft;
  if (game.ending) return draft.run({ type: 'resolve' });
  const spared = each(leaveOut, (team) => findTeam(game, team));
  if (!spared.ok) return spared;
  draft.isClosing = true;
  const told = enterBoxes(
    draft,
    spared.value.map(({ name }) => name),
  );
  if (!told.ok) return told;
  const reports = captainsReports(draft.game);
  const committed = commitCaptains(draft);
  if (!committed.ok) return committed;
  fireLastShots(draft);
  for (const report of reports) draft.run(report);
  for (const withdrawal of captainsWithdrawals(draft.game)) draft.run(withdrawal);
  draft.isClosing = false;
  // A last shot may decide a game with no referee, and the ships then make no further move.
  if (!room.auto || endingDue(game, room) || !endingDue(draft.game, draft.room)) {
    if (room.auto) draft.emit({ type: 'misses', misses: missesAfter(game, room, atDeadline) });
    if (isDesigning(room)) draft.set({ designStage: 'over' });
    const resolved = draft.run({ type: 'resolve' });
    if (!resolved.ok) return resolved;
    followTurn(draft);
    if (room.auto?.nextDice !== undefined) draft.set({ auto: { paused: room.auto.paused, dice: room.auto.nextDice } });
  }
  for (const [team, fact] of told.value.flat()) draft.notify(team, fact);
  return done;
}

/** Commands of Control's, which make one step. */
export interface GivenCommands {
  /** Only the last can be a Resolve, since the captains have to be shown each turn as it opens. */
  readonly commands: readonly Command[];
  readonly summary?: string;
  /** A Resolve uses none of these teams' typing. */
  readonly leaveOut?: readonly string[];
  readonly atDeadline?: boolean;
  /** A file or a post is the whole of a team's orders, so a game that runs itself takes it as handed in. */
  readonly handsIn?: boolean;
  /** What a thread leaves waiting at the desk. */
  readonly queue?: readonly Shout[];
}

function carryOut(draft: MatchDraft, command: Command, given: GivenCommands): Result<unknown> {
  if (command.type === 'resolve') return closeTurn(draft, given);
  const result = draft.run(command);
  for (const order of result.ok && command.type === 'orders' ? command.orders : []) {
    const team = findVessel(draft.game, order.vessel)?.team;
    if (team === undefined) continue;
    if (order.type !== 'card') noteShot(draft, team);
    else if (given.handsIn && draft.room.auto) draft.markReady(team);
  }
  return result;
}

/** A Resolve among them closes the turn, so one undo also takes back the typing, the captains' cards and the shots. */
export function runCommands(draft: MatchDraft, given: GivenCommands): Result<void> {
  const { game } = draft;
  const work = () => {
    if (given.queue) replaceQueue(draft, given.queue);
    return each(given.commands, (command) => carryOut(draft, command, given));
  };
  const isCutShort = () => draft.game.turn === game.turn && given.commands.some(({ type }) => type === 'resolve');
  const events = () => draft.played.flatMap((played) => played.events);
  const summary = () =>
    isCutShort() ? `The last shots of turn ${game.turn}` : (given.summary ?? summaryOf(given.commands, game, events()));
  return asStep(draft, work, { summary });
}
