import type { Declaration } from '../../model/orders/card';
import { rewound } from '../../model/room/clock';
import type { PublicRoom } from '../../model/room/public-room';

export const SHOUT_SOURCES = ['room', 'station', 'forum', 'captain'] as const;

export const USUAL_CAPTAINS_WAIT = 15;
export const LONGEST_CAPTAINS_WAIT = 600;

/** A team's claim to the next declaration. The questions are asked later, in the order of the claims. */
export interface Shout {
  readonly id: string;
  readonly team: string;
  readonly weapon?: Declaration['type'];
  /** Filled in by a station, a forum post or a captain, so that Control has only to confirm it. */
  readonly declaration?: Declaration;
  readonly source?: (typeof SHOUT_SOURCES)[number];
  /** Its declaration was resolved and then undone, so it waits for Control and never resolves by itself. */
  readonly undone?: boolean;
  /** Set on shouts that came at the same moment: `with` is the same for all of them, and the highest roll goes first. */
  readonly tie?: { readonly with: string; readonly roll: number };
}

/** The state of the room. It is kept beside the game's history, and the rules never read it. */
export interface Room extends PublicRoom {
  readonly queue: readonly Shout[];
  /** Teams whose cards have gone back to them with a question. */
  readonly queried: readonly string[];
  /** Teams that have said that they are done, whatever cards they have. */
  readonly handedIn: readonly string[];
  /** A shout that carries its declaration is resolved on reaching the head of the queue, without Control. */
  readonly selfResolving: boolean;
  /** The seconds after weapons are freed at which the captains' shots join the queue. */
  readonly captainsWait: number;
  /** While the captains are waiting: when they will shout, in milliseconds by the server's clock. */
  readonly captainsAt?: number;
  /** When the clock was last touched. A time of day before this one shows that the machine's own has been set back. */
  readonly clockSetAt?: number;
  /** The teams that missed the last deadline, and how many each has missed in a row. */
  readonly misses: readonly { readonly team: string; readonly turns: number }[];
}

export const ROOM_NOTE = 'room';

const EMPTY_ROOM: Room = {
  turn: 0,
  held: true,
  queue: [],
  queried: [],
  handedIn: [],
  clock: { seconds: 0 },
  announcements: [],
  selfResolving: false,
  captainsWait: USUAL_CAPTAINS_WAIT,
  misses: [],
};

/** A turn opens with weapons held, no shouts, no cards in and the clock wound back. */
export function roomOpening(last: Room, turn: number): Room {
  const { announcements, selfResolving, captainsWait, auto, seal, misses } = last;
  const clock = rewound(last.clock);
  return { ...EMPTY_ROOM, turn, clock, announcements, selfResolving, captainsWait, auto, seal, misses };
}

export const roomAt = (stored: Room | undefined, turn: number): Room =>
  stored?.turn === turn ? stored : roomOpening(stored ?? EMPTY_ROOM, turn);

export function publicRoom({ turn, held, clock, announcements, auto, seal }: Room): PublicRoom {
  return { turn, held, clock, announcements, auto, seal };
}

/** Whether the game is running itself at this moment. */
export const runsItself = ({ auto }: PublicRoom): boolean => auto?.paused === false;

/** A team's declarations that are in the queue. */
export const declarationsOf = ({ queue }: Room, team: string): Declaration[] =>
  queue.flatMap((shout) => (shout.team === team && shout.declaration ? [shout.declaration] : []));

export const missesOf = ({ misses }: Room, team: string): number =>
  misses.find((missed) => missed.team === team)?.turns ?? 0;

export const withoutMisses = (room: Room, team: string): Room => ({
  ...room,
  misses: room.misses.filter((missed) => missed.team !== team),
});

export const withHandedIn = (room: Room, teams: readonly string[]): Room => ({
  ...room,
  handedIn: [...room.handedIn.filter((team) => !teams.includes(team)), ...teams],
  queried: room.queried.filter((team) => !teams.includes(team)),
});
