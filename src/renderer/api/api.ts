import type { Hono } from 'hono';
import { hc } from 'hono/client';
import { done, ok, refuse, type Refused, type Result } from '../../shared/base/core/result';

/** The typed client of one file in `server/routes`: `client<typeof room>('room')`. */
export const client = <Route extends (hall: never) => Hono>(name: string) => hc<ReturnType<Route>>(`/api/${name}`);

/** The cause of a refusal that is only a lost connection. The request may or may not have arrived. */
export const OFFLINE = 'offline';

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
    return refuse(OFFLINE, 'There is no connection to the game.');
  }
}

/** A request's JSON, or its refusal. It never throws. */
export const ask = <A extends Answer>(request: Promise<A>): Promise<Result<Body<A>>> =>
  read(request, (answer) => answer.json() as Promise<Body<A>>);

/** A file from the server, with the name that the server gives it. */
const fetchFile = (url: string | URL, init?: RequestInit): Promise<Result<File>> =>
  read(fetch(url, init), async (answer) => {
    const disposition = answer.headers.get('content-disposition') ?? '';
    const encoded = /filename\*=UTF-8''([^;]+)/i.exec(disposition)?.[1];
    const name = encoded ? decodeURIComponent(encoded) : /filename="([^"]+)"/.exec(disposition)?.[1];
    const blob = await answer.blob();
    return new File([blob], name ?? 'download', { type: blob.type });
  });

/** Hands the browser something to save. */
export function saveFile(content: Blob | string, name: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(typeof content === 'string' ? new Blob([content]) : content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Saves a file from the server, unless it is refused. */
export async function download(url: string | URL, name?: string, init?: RequestInit): Promise<Result<void>> {
  const file = await fetchFile(url, init);
  if (!file.ok) return file;
  saveFile(file.value, name ?? file.value.name);
  return done;
}

/** `crypto.randomUUID` is missing over plain HTTP. */
export const uniqueKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');
