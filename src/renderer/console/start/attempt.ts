import { useRef, useState } from 'react';
import type { Refusal, Result } from '../../../shared/result';

/** Runs one request at a time, so that a double click makes one game, and keeps its refusal to show. */
export function useAttempt(): [Refusal | undefined, (request: () => Promise<Result<unknown>>) => void] {
  const [refusal, setRefusal] = useState<Refusal>();
  const busy = useRef(false);
  async function attempt(request: () => Promise<Result<unknown>>) {
    if (busy.current) return;
    busy.current = true;
    const answer = await request().finally(() => (busy.current = false));
    setRefusal(answer.ok ? undefined : answer.refusal);
  }
  return [refusal, (request) => void attempt(request)];
}
