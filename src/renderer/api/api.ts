import type { Hono } from 'hono';
import { hc } from 'hono/client';
import { hasCause } from '../../shared/base/core/cause';
import { ok, refuse, type Refusal, type Refused, type Result } from '../../shared/base/core/result';

export type Fetch = (url: string, init?: RequestInit) => Promise<Response>;

export const RETRY_MS = 1000;
const TIME_LIMIT_MS = { quick: 10_000, slow: 300_000 };

/** Every caller says which its request is. A slow one prints, exports, reads or copies files, or plays turns again. */
export type Pace = keyof typeof TIME_LIMIT_MS;

interface Asking extends RequestInit {
  /** Hears how many bytes of the answer have come. While they keep coming, the time limit starts anew. */
  readonly onProgress?: (bytes: number) => void;
}

/** A `fetch` that gives up unless the whole answer arrives in time. Every request but a stream goes through it. */
export async function timedFetch(
  url: string,
  pace: Pace,
  { onProgress, ...init }: Asking = {},
  send: Fetch = fetch,
): Promise<Response> {
  const limit = new AbortController();
  const wait = () => setTimeout(() => limit.abort(), TIME_LIMIT_MS[pace]);
  let [timer, received] = [wait(), 0];
  try {
    const response = await send(url, { ...init, signal: limit.signal });
    if (!onProgress || !response.body) return new Response(await response.arrayBuffer(), response);
    const counting = new TransformStream<Uint8Array, Uint8Array>({
      transform(block, next) {
        clearTimeout(timer);
        timer = wait();
        onProgress((received += block.length));
        next.enqueue(block);
      },
    });
    return new Response(await new Response(response.body.pipeThrough(counting)).blob(), response);
  } finally {
    clearTimeout(timer);
  }
}

/** The typed client of one file in `server/routes`: `client<typeof room>('room', 'quick')`. */
export const client = <Route extends (host: never) => Hono>(name: string, pace: Pace, send?: Fetch) =>
  hc<ReturnType<Route>>(`/api/${name}`, {
    fetch: (url: RequestInfo | URL, init?: RequestInit) => timedFetch(url as string, pace, init, send),
  });

/** The answer when none came. The request may or may not have arrived. */
export const NO_CONNECTION = refuse('offline', 'There is no connection to the game.');

export const wantsCode = ({ cause }: Refusal): boolean => cause === 'locked' || cause === 'guesses';

/** Whether a refusal says nothing against the request itself, which may succeed if it is sent again later. */
export const isPassing = (refusal: Refusal): boolean =>
  wantsCode(refusal) || hasCause(refusal, 'offline', 'no-game', 'unsaved');

interface Answer {
  readonly ok: boolean;
  json(): Promise<unknown>;
}

type Body<A> = A extends { readonly ok: false } ? never : A extends { json(): Promise<infer T> } ? T : never;

async function read<A extends Answer, T>(request: Promise<A>, take: (answer: A) => Promise<T>): Promise<Result<T>> {
  try {
    const answer = await request;
    return answer.ok ? ok(await take(answer)) : ((await answer.json()) as Refused);
  } catch {
    return NO_CONNECTION;
  }
}

/** A request's JSON, or its refusal. It never throws. */
export const ask = <A extends Answer>(request: Promise<A>): Promise<Result<Body<A>>> =>
  read(request, (answer) => answer.json() as Promise<Body<A>>);

/** Has the browser save a file. */
export function saveFile(content: Blob | string, name: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(typeof content === 'string' ? new Blob([content]) : content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Saves a file from the server, unless it is refused. Without a `name`, it has the one that the server gives it. */
export const download = (url: string, name?: string, init?: Asking): Promise<Result<void>> =>
  read(timedFetch(url, 'slow', init), async (answer) => {
    const disposition = answer.headers.get('content-disposition') ?? '';
    const encoded = /filename\*=UTF-8''([^;]+)/i.exec(disposition)?.[1] ?? 'download';
    saveFile(await answer.blob(), name ?? decodeURIComponent(encoded));
  });

/** Phones use plain HTTP, where `crypto.randomUUID` is missing. */
export const uniqueKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');
