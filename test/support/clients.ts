import { onTestFinished } from 'vitest';
import type { Fetch } from '../../src/renderer/api/api';
import type { ClientStorage } from '../../src/renderer/api/storage';
import { ControlClient } from '../../src/renderer/control/control-client';
import { StationClient } from '../../src/renderer/station/common/station-client';

export function memoryStorage(stored: Record<string, unknown> = {}): ClientStorage {
  const items = new Map(Object.entries(stored).map(([name, value]) => [name, JSON.stringify(value)]));
  return {
    keys: () => [...items.keys()],
    getItem: (name) => items.get(name) ?? null,
    setItem: (name, text) => void items.set(name, text),
    removeItem: (name) => void items.delete(name),
  };
}

/** A page's `fetch`. Control's code stands in for its cookie. */
export const fetchFrom =
  (origin: string, controlCode?: string): Fetch =>
  (url, init) => {
    const headers = new Headers(init?.headers);
    if (controlCode) headers.set('authorization', `Bearer ${controlCode}`);
    return fetch(origin + url, { ...init, headers });
  };

function connected<Client extends ControlClient | StationClient>(client: Client): Client {
  client.stream.connect();
  onTestFinished(() => client.close());
  return client;
}

export const connectControl = (fetch: Fetch, localStorage = memoryStorage(), sessionStorage = memoryStorage()) =>
  connected(new ControlClient({ fetch, localStorage, sessionStorage }));

export const connectStation = (fetch: Fetch, code: string, storage = memoryStorage()) =>
  connected(new StationClient({ fetch, code, storage }));
