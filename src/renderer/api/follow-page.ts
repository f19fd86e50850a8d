import type { LiveStream } from './stream';

/** Connects a client, and reconnects it as the page's visibility and network change. Returns a way to stop. */
export function followPage<Message>(client: { stream: LiveStream<Message>; close(): void }): () => void {
  const { stream } = client;
  const listening = new AbortController();
  const { signal } = listening;
  const wake = () => stream.setHidden(document.hidden);
  document.addEventListener('visibilitychange', wake, { signal });
  window.addEventListener('online', wake, { signal });
  window.addEventListener('offline', () => stream.connect(), { signal });
  wake();
  return () => {
    listening.abort();
    client.close();
  };
}
