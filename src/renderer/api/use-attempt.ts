import { useRef, useState } from 'react';
import { refusalIn, type Refusal, type Result } from '../../shared/base/core/result';

type Attempt = <T>(request: () => Promise<Result<T>>, onDone?: (value: T) => void) => void;

/** Runs one request at a time, so that a double click or a second Enter acts once, and keeps its refusal to show. */
export function useAttempt(): [Refusal | undefined, Attempt] {
  const [refusal, setRefusal] = useState<Refusal>();
  const busy = useRef(false);
  const attempt: Attempt = async (request, onDone) => {
    if (busy.current) return;
    busy.current = true;
    const answer = await request().finally(() => (busy.current = false));
    setRefusal(refusalIn(answer));
    if (answer.ok) onDone?.(answer.value);
  };
  return [refusal, attempt];
}
