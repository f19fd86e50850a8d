import { setTimeout } from 'node:timers/promises';
import ky, { HTTPError } from 'ky';
import { bulletinOf, isAfter, type Bulletin, type Milestone } from '../../../shared/team/station/bulletin';
import { log, logFault } from '../../system/log';
import { attempt } from '../../system/refusal-error';
import type { Host } from './host';

/** Slack takes one message a second. */
const BETWEEN_POSTS_MS = 1000;
const MOST_WAITING = 20;

/** ky waits as long as `Retry-After` says. A request that timed out may have been posted, so it is not repeated. */
const RETRY = { limit: 8, methods: ['post'], backoffLimit: 60_000 };

const payloadOf = ({ event, turn, text }: Bulletin) => ({
  event,
  turn,
  content: text,
  text,
  allowed_mentions: { parse: [] },
});

/** The address is a secret, and ky's own messages hold it. */
const troubleWith = (error: unknown): string =>
  `The chat was not told: its webhook ${error instanceof HTTPError ? `answered ${error.response.status}` : 'did not answer'}. The game goes on.`;

/** Posts the open game's bulletins to a chat, in order and apart from the game. Gives a way to stop. */
export function postBulletins(host: Host, url: string): () => void {
  const { path } = host.requireAnySession();
  const stopping = new AbortController();
  const { signal } = stopping;
  let latest: Milestone | undefined = host.requireAnySession().lastPosted();
  let waiting: Bulletin[] = [];
  let posting = false;

  async function post(bulletin: Bulletin): Promise<void> {
    try {
      await (
        await ky.post(url, { json: payloadOf(bulletin), retry: RETRY, redirect: 'manual', signal })
      ).body?.cancel();
      // If this cannot be noted, the worst is that a restart posts it again.
      attempt(() => host.requireAnySession(path).notePosted(bulletin));
      host.warn('webhook', []);
    } catch (error) {
      if (signal.aborted) return;
      if (error instanceof HTTPError) log(`The chat's webhook answered ${error.response.status}`);
      else logFault('A post to the chat', error);
      host.warn('webhook', [troubleWith(error)]);
    }
  }

  async function postWaiting(): Promise<void> {
    posting = true;
    for (let next = waiting.shift(); next && !signal.aborted; next = waiting.shift()) {
      await post(next);
      await setTimeout(BETWEEN_POSTS_MS, undefined, { ref: false });
    }
    posting = false;
  }

  function look(): void {
    if (host.session?.path !== path) return;
    const projection = host.session.projection();
    // What an undo has taken back is news when it happens again.
    if (latest && (projection.turn < latest.turn || (latest.event === 'game-over' && !projection.ending))) {
      latest = undefined;
    }
    const bulletin = bulletinOf(projection, Date.now());
    if (!bulletin || !isAfter(bulletin, latest)) return;
    latest = bulletin;
    waiting = [...waiting.filter(({ event }) => event !== 'deadline-near'), bulletin].slice(-MOST_WAITING);
    if (!posting) void postWaiting();
  }

  host.onChange(look);
  host.onPoll(look);
  return () => stopping.abort();
}
