import { useEffect, useState } from 'react';
import type { Result } from '../../../shared/result';
import { useHistory } from '../../link/live';

/** The server's answer to a memoised question, asked again after every command. The last one shows meanwhile. */
export function useAnswer<T>(question: () => Promise<Result<T>>): Result<T> | undefined {
  const [answer, setAnswer] = useState<Result<T>>();
  const step = useHistory().steps[0]?.id;
  useEffect(() => {
    let wanted = true;
    void question().then((given) => wanted && setAnswer(given));
    return () => void (wanted = false);
  }, [question, step]);
  return answer;
}
