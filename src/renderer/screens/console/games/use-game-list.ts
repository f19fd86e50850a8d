import { useEffect, useReducer, useState } from 'react';
import { ask } from '../../../api/api';
import { gamesApi } from '../../../control/games';
import { useConnection } from '../../../control/live';
import type { Shelf } from './games';

/** The shelf, once it has come, and a call to fetch it again. */
export function useShelf(): [Shelf | undefined, () => void] {
  const [shelf, setShelf] = useState<Shelf>();
  const [asked, refresh] = useReducer((count: number) => count + 1, 0);
  const connection = useConnection();
  useEffect(
    () => void ask(gamesApi.index.$get()).then((answer) => answer.ok && setShelf(answer.value)),
    [asked, connection],
  );
  return [shelf, refresh];
}
