import { ok, refuse, type Result } from '../../base/core/result';

/** The turn timer. It holds a deadline, not a ticking figure, so it is stored only when someone touches it. */
export interface Clock {
  /** The length of a turn. With 0 there is no timer. */
  readonly seconds: number;
  /** While it runs: the time at which it ends, in milliseconds by the server's clock. */
  readonly endsAt?: number;
  /** While it is paused: the milliseconds that remain. */
  readonly pausedWith?: number;
}

export const MAX_TURN_SECONDS = 99 * 60;

export const isRunning = (clock: Clock): boolean => clock.endsAt !== undefined;

/** The time is in milliseconds, and never below 0. */
export const timeLeft = (clock: Clock, now: number): number =>
  Math.max(0, clock.endsAt === undefined ? (clock.pausedWith ?? clock.seconds * 1000) : clock.endsAt - now);

export const rewound = ({ seconds }: Clock): Clock => ({ seconds });

export const started = (clock: Clock, now: number): Clock =>
  clock.seconds === 0 ? clock : { seconds: clock.seconds, endsAt: now + timeLeft(clock, now) };

export const paused = (clock: Clock, now: number): Clock =>
  isRunning(clock) ? { seconds: clock.seconds, pausedWith: timeLeft(clock, now) } : clock;

/** Time added to a clock that has run out counts from now. */
export function extended(clock: Clock, seconds: number, now: number): Clock {
  if (clock.seconds === 0) return clock;
  const left = Math.min(MAX_TURN_SECONDS * 1000, Math.max(0, timeLeft(clock, now) + seconds * 1000));
  return { seconds: clock.seconds, ...(isRunning(clock) ? { endsAt: now + left } : { pausedWith: left }) };
}

/** `4:05`. It rounds up, so `0:00` means that time is out. */
export function clockText(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** Reads whole minutes or `2:30`, and gives seconds. A blank means no timer. */
export function readTurnLength(text: string): Result<number> {
  if (text.trim() === '') return ok(0);
  const [, minutes, seconds = 0] = /^(\d{1,2})(?::([0-5]\d))?$/.exec(text.trim()) ?? [];
  const length = Number(minutes) * 60 + Number(seconds);
  return length <= MAX_TURN_SECONDS ? ok(length) : refuse('bad-length', 'Write minutes, such as 5 or 2:30, up to 99.');
}
