import { ok, type Result } from '../../shared/base/core/result';
import { planAmendment, type Amendment } from '../../shared/control/amend/amendment';
import type { Game } from '../../shared/model/game/game';
import type { Outcome } from '../../shared/model/game/history';
import type { Order } from '../../shared/model/orders/card';
import type { GameFile } from '../store/game-file';
import { noteAmended } from './print-log';

type Mending = 'rewrite' | 'from-now-on';

export function amendmentOf(
  file: GameFile,
  turn: number,
  read: (then: Game) => Result<readonly Order[]>,
): Result<Amendment> {
  const opened = file.gameAt(turn);
  if (!opened.ok) return opened;
  const game = file.game();
  const events = file.events(turn, game.turn);
  const commands = file.commandsSince(turn).map(({ command }) => command);
  return planAmendment({ opened: opened.value, commands, events, game }, read);
}

function mend(file: GameFile, { report, summary, rewrite, fromNowOn }: Amendment, how: Mending): Result<Outcome> {
  if (how === 'rewrite') return file.branch(report.turn, () => ok(rewrite), { summary });
  return fromNowOn.ok ? file.run(fromNowOn.value, { summary: `${summary}, from now on` }) : fromNowOn;
}

/** Call it in the same transaction as `amendmentOf`, so that no command given in between is lost. */
export function accept(file: GameFile, amendment: Amendment, how: Mending): Result<Outcome> {
  const before = file.game();
  const outcome = mend(file, amendment, how);
  if (!outcome.ok) return outcome;
  const noted = noteAmended(file, before);
  return noted.ok ? outcome : noted;
}
