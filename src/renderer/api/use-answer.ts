import { useEffect, useEffectEvent, useState } from 'react';
import type { Result } from '../../shared/base/core/result';

/** The server's answer for `key`, asked for again whenever that or `version` changes. None until it has come. */
export function useAnswer<T>(key: string, version: unknown, request: () => Promise<Result<T>>): Result<T> | undefined {
  const [latest, setLatest] = useState<{ key: string; answer: Result<T> }>();
  const fetchAnswer = useEffectEvent(request);
  useEffect(() => {
    let wanted = true;
    void fetchAnswer().then((answer) => wanted && setLatest({ key, answer }));
    return () => void (wanted = false);
  }, [key, version]);
  return latest?.key === key ? latest.answer : undefined;
}
