import { useEffect, useReducer, useState } from 'react';
import { ask } from '../../../api/api';
import { gamesApi } from '../../../control/games';
import { useConnection } from '../../../control/live';
import type { GameList } from './games';

/** The list of games, once it has come, and a call to fetch it again. */
export function useGameList(): [GameList | undefined, () => void] {
  const [gameList, setGameList] = useState<GameList>();
  const [asked, refresh] = useReducer((count: number) => count + 1, 0);
  const connection = useConnection();
  useEffect(
    () => void ask(gamesApi.index.$get()).then((answer) => answer.ok && setGameList(answer.value)),
    [asked, connection],
  );
  return [gameList, refresh];
}
