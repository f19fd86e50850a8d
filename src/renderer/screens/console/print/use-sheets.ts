import type { Result } from '../../../../shared/base/core/result';
import type { Game } from '../../../../shared/model/game/game';
import type { Sheet } from '../../../../shared/team/sheet/sheet';
import { ask } from '../../../api/api';
import { useAnswer } from '../../../api/use-answer';
import { printApi } from './print';

/** The sheets come from the server, which alone knows whether one corrects a sheet that the team already holds. */
export const useSheets = (game: Game, team: string, turn: string): Result<Sheet[]> | undefined =>
  useAnswer(
    `${turn} ${team}`,
    game,
    () => ask(printApi.sheets.$get({ query: { team, turn } })) as Promise<Result<Sheet[]>>,
  );
