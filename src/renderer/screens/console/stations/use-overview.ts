import { useEffect, useRef, useState } from 'react';
import type autoRoutes from '../../../../main/server/routes/auto';
import type routes from '../../../../main/server/routes/stations';
import { refusalIn, type Refusal, type Result } from '../../../../shared/base/core/result';
import { ask, client } from '../../../api/api';

export const stationsApi = client<typeof routes>('stations', 'quick');
export const autoApi = client<typeof autoRoutes>('auto', 'quick');

const fetchOverview = () => ask(stationsApi.index.$get());

export type FetchedOverview = Extract<Awaited<ReturnType<typeof fetchOverview>>, { ok: true }>['value'];

export interface StationsPageProps {
  readonly overview: FetchedOverview;
  /** Shows the answer to a request, and gives whether it was granted. */
  readonly change: (request: Promise<Result<FetchedOverview>>) => Promise<boolean>;
}

/** Connections are not in the live stream, so they are polled while the dialog is open. */
const REFRESH_MS = 1500;

export function useOverview() {
  const [overview, setOverview] = useState<FetchedOverview>();
  const [refusal, setRefusal] = useState<Refusal>();
  const changes = useRef(0);

  useEffect(() => {
    async function refresh() {
      const before = changes.current;
      const answer = await fetchOverview();
      if (answer.ok && before === changes.current) setOverview(answer.value);
    }
    void refresh();
    const timer = setInterval(() => void refresh(), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);

  const change: StationsPageProps['change'] = async (request) => {
    const answer = await request;
    changes.current++;
    setRefusal(refusalIn(answer));
    if (answer.ok) setOverview(answer.value);
    return answer.ok;
  };
  return { overview, refusal, change };
}
