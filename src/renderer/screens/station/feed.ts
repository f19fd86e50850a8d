import { refuse, type Refusal, type Refused } from '../../../shared/base/core/result';
import { HEARTBEAT_MS, type StationState } from '../../../shared/team/station/protocol';
import { OFFLINE } from '../../api/api';

/** A network that has gone closes nothing, and only falls silent. */
const SILENCE_MS = 2.5 * HEARTBEAT_MS;

export const slipHeaders = (code: string) => ({ Authorization: `Bearer ${code}` });

export interface FeedListener {
  /** `skew` is how far Control's clock is ahead of this device's, in milliseconds. */
  opened(skew: number): void;
  updated(parts: Partial<StationState>): void;
}

/** The header drops the milliseconds, so a clock that agrees to within that is left as it is. */
function skewOf(response: Response): number {
  const skew = Date.parse(response.headers.get('date') ?? '') + 500 - Date.now();
  return Math.abs(skew) > 1000 ? skew : 0;
}

/**
 * Reads one connection to its end, and gives the reason for that. It is a `fetch` because an `EventSource` could send
 * the code only in its address.
 */
export async function readFeed(code: string, listener: FeedListener, line: AbortController): Promise<Refusal> {
  let silence = 0;
  const expectMore = () => {
    clearTimeout(silence);
    silence = window.setTimeout(() => line.abort(), SILENCE_MS);
  };
  try {
    expectMore();
    const response = await fetch('/api/station/live', { headers: slipHeaders(code), signal: line.signal });
    if (!response.ok || !response.body) return ((await response.json()) as Refused).refusal;
    listener.opened(skewOf(response));
    const reader = response.body.getReader();
    const decoder = new TextDecoder();
    let unfinished = '';
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      expectMore();
      const lines = (unfinished + decoder.decode(chunk.value, { stream: true })).split('\n');
      unfinished = lines.pop() ?? '';
      for (const text of lines.filter(Boolean)) listener.updated(JSON.parse(text) as Partial<StationState>);
    }
  } catch {
    // However the connection broke, the remedy is another.
  } finally {
    clearTimeout(silence);
  }
  return refuse(OFFLINE, 'No connection to Control.').refusal;
}
