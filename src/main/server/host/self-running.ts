import type { GameSession } from '../../session/game-session';
import type { Host } from './host';

/** The host is polled ten times a second, so a gap this long was a sleep or a change of clock. */
const ASLEEP_MS = 30_000;
/** Stations need a moment to find the server again, and send what was handed in meanwhile. */
const GRACE_MS = 5000;
const AFTER_FAULT_MS = 5000;

/** Keeps the open game going, if it runs itself. */
export function keepPlaying(host: Host): void {
  let last: { session?: GameSession; at: number } = { at: 0 };
  let wokeAt = 0;
  let restUntil = 0;

  // A turn that has just opened must not be seen with its weapons held.
  host.onChange(() => performance.now() >= restUntil && host.session?.playOn('never'));
  host.onPoll((session) => {
    const now = performance.now();
    if (session !== last.session || Math.abs(Date.now() - last.at) > ASLEEP_MS) wokeAt = now;
    last = { session, at: Date.now() };
    if (now < restUntil) return;
    const grace = Math.min(GRACE_MS, (session.room().clock.seconds * 1000) / 2);
    // This stands only if the next line throws, as it does on a full disk.
    restUntil = now + AFTER_FAULT_MS;
    session.playOn(now - wokeAt < grace ? 'when-all-are-in' : 'also-at-deadline');
    restUntil = 0;
  });
}
