import { diceFor } from '../../base/core/dice';
import { distinct } from '../../base/core/lists';
import { ok, refuse, type Result } from '../../base/core/result';
import type { Declaration } from '../../model/orders/card';
import { extended, paused, started, type Clock } from '../../model/room/clock';
import type { Announcement } from '../../model/room/public-room';
import { runsItself, type Room, type Shout } from './room';

export const AUTO_SWITCHES = ['on', 'pause', 'resume', 'off'] as const;

/** What it leaves out stays as it is. `on` leaves a paused game paused, so that a restart never resumes one. */
export interface AutoChange {
  readonly to?: (typeof AUTO_SWITCHES)[number];
  /** The length of a turn, or 0 for no deadline. */
  readonly seconds?: number;
  readonly dice?: boolean;
}

export type RoomChange =
  /** Calling weapons free also starts the clock, and with `captains` the captains' wait. */
  | { readonly type: 'weapons'; readonly held: boolean; readonly captains?: boolean }
  | ({ readonly type: 'auto' } & AutoChange)
  | { readonly type: 'captains-wait'; readonly seconds: number }
  /** A repeated id acts once. */
  | { readonly type: 'shout'; readonly shout: Omit<Shout, 'tie'> }
  /** Asks a team afresh, at the head of the queue, in place of the shout that an undo has returned to it. */
  | { readonly type: 'put-back'; readonly id: string; readonly team: string }
  /** This shout came at the same moment as the one before it. */
  | { readonly type: 'tie'; readonly id: string }
  | { readonly type: 'fill-in'; readonly id: string; readonly declaration: Declaration }
  | { readonly type: 'dismiss'; readonly id: string }
  | { readonly type: 'self-resolving'; readonly on: boolean }
  | { readonly type: 'queried' | 'handed-in'; readonly team: string; readonly on: boolean }
  | { readonly type: 'clock'; readonly action: 'start' | 'pause' | 'rewind' }
  | { readonly type: 'turn-length' | 'add-time'; readonly seconds: number }
  | { readonly type: 'announce'; readonly announcement: Announcement }
  | { readonly type: 'withdraw'; readonly id: string };

interface RoomContext {
  readonly now: number;
  /** The game's seed rolls the dice that settle a tie. */
  readonly seed: string;
}

const MAX_SHOUTS_PER_TEAM = 30;
const MAX_ANNOUNCEMENTS = 3;
export const MAX_ANNOUNCEMENT_LENGTH = 140;

const withClock = (room: Room, clock: Clock, now: number): Room => ({ ...room, clock, clockSetAt: now });

/** In a game that runs itself nobody is there to start the clock again. */
const withFreshClock = (room: Room, seconds: number, now: number): Room =>
  withClock(room, runsItself(room) ? started({ seconds }, now) : { seconds }, now);

const weaponsHeld = (room: Room): Room => ({ ...room, held: true, captainsAt: undefined });

/** Stops a game that runs itself, with its clock and its weapons. Any other game is left alone. */
export const pausedRoom = (room: Room, now: number): Room =>
  room.auto ? { ...weaponsHeld(room), auto: { ...room.auto, paused: true }, clock: paused(room.clock, now) } : room;

function changeAuto(room: Room, { to, seconds = room.clock.seconds, dice }: AutoChange, now: number): Result<Room> {
  if (to === 'off') return ok({ ...pausedRoom(room, now), auto: undefined, misses: [] });
  if (!room.auto && to !== 'on') return refuse('not-auto', 'This game does not run itself. Turn that on first.');
  const auto = { paused: to !== 'resume' && (room.auto?.paused ?? false), dice: dice ?? room.auto?.dice ?? false };
  // Held weapons are what tells the game to open the turn.
  const set = { ...(runsItself(room) ? room : weaponsHeld(room)), auto };
  // A hall's clock may have run out long ago.
  const timed = room.auto && seconds === room.clock.seconds ? set : withFreshClock(set, seconds, now);
  return ok(to === 'pause' ? pausedRoom(timed, now) : timed);
}

export function changeRoom(room: Room, change: RoomChange, { now, seed }: RoomContext): Result<Room> {
  switch (change.type) {
    case 'auto':
      return changeAuto(room, change, now);
    case 'weapons': {
      if (change.held) return ok(weaponsHeld(pausedRoom(room, now)));
      const captainsAt = room.held && change.captains ? now + room.captainsWait * 1000 : room.captainsAt;
      return ok(withClock({ ...room, held: false, captainsAt }, started(room.clock, now), now));
    }
    case 'captains-wait':
      return ok({ ...room, captainsWait: change.seconds });
    case 'shout':
      return addShout(room, change.shout);
    case 'put-back': {
      const returned = room.queue.find(({ undone, team }) => undone && team === change.team);
      const others = withoutShout(room, change.id).queue.filter((shout) => shout !== returned);
      return ok({ ...room, queue: [{ id: change.id, team: change.team }, ...others] });
    }
    case 'tie':
      return settleTie(room, change.id, seed);
    case 'fill-in': {
      const { id, declaration } = change;
      const filled = (shout: Shout): Shout => ({ ...shout, weapon: declaration.type, declaration });
      return ok({ ...room, queue: room.queue.map((shout) => (shout.id === id ? filled(shout) : shout)) });
    }
    case 'dismiss':
      return ok(withoutShout(room, change.id));
    case 'self-resolving':
      return ok({ ...room, selfResolving: change.on });
    case 'queried':
      return ok({ ...room, queried: marked(room.queried, change) });
    case 'handed-in':
      return ok({ ...room, handedIn: marked(room.handedIn, change) });
    case 'clock':
      if (change.action === 'rewind') return ok(withFreshClock(room, room.clock.seconds, now));
      return ok(withClock(room, (change.action === 'start' ? started : paused)(room.clock, now), now));
    case 'turn-length':
      return ok(withFreshClock(room, change.seconds, now));
    case 'add-time':
      return ok(withClock(room, extended(room.clock, change.seconds, now), now));
    case 'announce': {
      const others = room.announcements.filter(({ id }) => id !== change.announcement.id);
      return ok({ ...room, announcements: [change.announcement, ...others].slice(0, MAX_ANNOUNCEMENTS) });
    }
    case 'withdraw':
      return ok({ ...room, announcements: room.announcements.filter(({ id }) => id !== change.id) });
  }
}

export function addShout(room: Room, shout: Omit<Shout, 'tie'>): Result<Room> {
  if (room.queue.some(({ id }) => id === shout.id)) return ok(room);
  // The limits are for players. A captain's shot is sent to the desk by Control, or at the time that Control set.
  if (shout.source === 'captain') return ok({ ...room, queue: [...room.queue, shout] });
  if (room.held) return refuse('weapons-held', 'Weapons are held until Control calls them free.');
  if (room.queue.filter(({ team }) => team === shout.team).length >= MAX_SHOUTS_PER_TEAM) {
    return refuse('too-many-shouts', `${shout.team} already has ${MAX_SHOUTS_PER_TEAM} declarations waiting.`);
  }
  return ok({ ...room, queue: [...room.queue, shout] });
}

export const withoutShout = (room: Room, id: string): Room => ({
  ...room,
  queue: room.queue.filter((shout) => shout.id !== id),
});

const marked = (teams: readonly string[], { team, on }: { team: string; on: boolean }): string[] => [
  ...teams.filter((other) => other !== team),
  ...(on ? [team] : []),
];

/** Joins a shout, and any already tied with it, to the one before, and puts them all in the order of their rolls. */
function settleTie(room: Room, id: string, seed: string): Result<Room> {
  const groupOf = (shout?: Shout) => shout?.tie?.with ?? shout?.id;
  const own = groupOf(room.queue.find((shout) => shout.id === id));
  const earlier = groupOf(room.queue[room.queue.findIndex((shout) => groupOf(shout) === own) - 1]);
  if (own === undefined || earlier === undefined) return refuse('no-tie', 'There is no earlier shout to tie with.');

  const tied = room.queue.filter((shout) => groupOf(shout) === own || groupOf(shout) === earlier);
  const teams = distinct(tied.map(({ team }) => team)).sort();
  const dice = diceFor(seed, room.turn);
  const rollsOn = (attempt: number) => new Map(teams.map((team) => [team, dice(100, 'shout', team, attempt)]));
  let rolls = rollsOn(0);
  // Equal rolls are thrown again, so that the order in which the keys were pressed never counts.
  for (let attempt = 1; new Set(rolls.values()).size < teams.length && attempt < 50; attempt++) {
    rolls = rollsOn(attempt);
  }

  const rolled = tied
    .map((shout) => ({ ...shout, tie: { with: earlier, roll: rolls.get(shout.team) ?? 0 } }))
    .sort((a, b) => b.tie.roll - a.tie.roll);
  const first = room.queue.findIndex((shout) => tied.includes(shout));
  return ok({ ...room, queue: [...room.queue.slice(0, first), ...rolled, ...room.queue.slice(first + tied.length)] });
}
