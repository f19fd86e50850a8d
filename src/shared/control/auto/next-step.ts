import { endingOf, LAST_TURN } from '../../engine/turn/ending';
import type { Game, Team } from '../../model/game/game';
import { isRunning, timeLeft } from '../../model/room/clock';
import { MISSES_FOR_CAPTAIN } from '../../model/room/public-room';
import { sidesOf } from '../../model/scenario/sides';
import { isCommanded, vesselsOf } from '../../model/vessels/fleet';
import { inPlay } from '../../model/vessels/vessel';
import { missesOf, runsItself, type Room } from '../room/room';
import { hasGivenCard, publicTrayState } from '../room/tray';

/** The teams of players that have something left to give orders to. */
const playersAble = (game: Game): string[] =>
  game.teams
    .filter(({ bot, name }) => !bot && vesselsOf(game, name).some((own) => inPlay(own) && isCommanded(game, own)))
    .map(({ name }) => name);

export const hasStandIn = (room: Room, team: string): boolean =>
  missesOf(room, team) >= MISSES_FOR_CAPTAIN && !room.handedIn.includes(team);

const playersPresent = (game: Game, room: Room): string[] =>
  playersAble(game).filter((team) => !hasStandIn(room, team));

/** The teams whose orders a captain gives as the turn closes. */
export const captainedTeams = (game: Game, room: Room): Team[] =>
  game.teams.filter(({ bot, name }) => bot ?? hasStandIn(room, name));

/** A team that was in time has a clean slate. Only a deadline can be missed, and not a turn that closes before it. */
export const missesAfter = (game: Game, room: Room, atDeadline: boolean): Room['misses'] =>
  playersAble(game)
    .filter((team) => !room.handedIn.includes(team) && !hasGivenCard(game, team))
    .map((team) => ({ team, turns: missesOf(room, team) + Number(atDeadline) }))
    .filter(({ turns }) => turns > 0);

function endingDue(game: Game, room: Room): Game['ending'] {
  const armed = game.teams.filter(({ name }) => vesselsOf(game, name).some(({ kind }) => kind === 'ship'));
  // A side that was always alone has not won by being the last.
  const ending = game.objectives.length > 0 || sidesOf(armed).length > 1 ? endingOf(game) : undefined;
  return ending ?? (game.turn > LAST_TURN && playersPresent(game, room).length === 0 ? {} : undefined);
}

function isEveryoneIn(game: Game, room: Room): boolean {
  const present = playersPresent(game, room);
  // With every player absent the game keeps to its deadlines, so that there is something to come back to.
  if (present.length === 0) return playersAble(game).length === 0;
  return present.every((team) => publicTrayState(game, room, team) === 'in');
}

export type AutoStep =
  | { readonly type: 'open' }
  | { readonly type: 'set-clock'; readonly endsAt: number; readonly at: number }
  | { readonly type: 'close'; readonly atDeadline: boolean }
  | { readonly type: 'end'; readonly winner?: string };

/**
 * What a game that runs itself has to do now, if anything. A turn's time counts from when it opened, so deadlines never
 * pile up. A design that `awaitsRuling`, like a bare shout, keeps the turn open until its deadline.
 */
export function nextStep(game: Game, room: Room, now: number, awaitsRuling = false): AutoStep | undefined {
  if (!runsItself(room) || game.ending) return undefined;
  const ending = endingDue(game, room);
  if (ending) return { type: 'end', ...ending };
  if (room.held) return { type: 'open' };
  const { clock, clockSetAt = now } = room;
  if (isRunning(clock) && now < clockSetAt) {
    return { type: 'set-clock', endsAt: now + timeLeft(clock, clockSetAt), at: now };
  }
  const awaitsControl = awaitsRuling || room.queue.some(({ declaration }) => !declaration);
  if (!awaitsControl && isEveryoneIn(game, room)) return { type: 'close', atDeadline: false };
  return isRunning(clock) && timeLeft(clock, now) === 0 ? { type: 'close', atDeadline: true } : undefined;
}
