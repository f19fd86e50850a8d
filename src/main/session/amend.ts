import { createHash } from 'node:crypto';
import { ok, type Result } from '../../shared/base/core/result';
import { planAmendment, type Amendment, type AmendReport } from '../../shared/control/amend/amendment';
import type { Game } from '../../shared/model/game/game';
import type { Outcome } from '../../shared/model/game/history';
import type { Order } from '../../shared/model/orders/card';
import type { GameFile } from '../store/game-file';
import { orRefuse } from '../system/refusal-error';
import { noteAmended } from './notes/print-log';

export type AmendWay = 'rewrite' | 'from-now-on';

/** Reads the corrected cards, against the game as it was when they were first resolved. */
export type ReadCorrections = (then: Game) => Result<readonly Order[]>;

export function amendmentOf(file: GameFile, turn: number, read: ReadCorrections): Amendment {
  const opened = orRefuse(file.gameAt(turn));
  const game = file.game();
  const events = file.events(turn, game.turn);
  const commands = file.commandsSince(turn).map(({ command }) => command);
  return orRefuse(planAmendment({ opened, commands, events, game }, read));
}

/** The other referee may go on typing cards: only a change to what Control was shown stops an amendment. */
export const reportDigest = (report: AmendReport): string =>
  createHash('sha256').update(JSON.stringify(report)).digest('hex');

/** Call this in the same transaction as `amendmentOf`, so that no command given in between is lost. */
export function acceptAmendment(
  file: GameFile,
  { report, summary, rewrite, fromNowOn }: Amendment,
  how: AmendWay,
): Outcome {
  const before = file.game();
  const outcome = orRefuse(
    how === 'rewrite'
      ? file.branch(report.turn, () => ok(rewrite), { summary })
      : file.run(orRefuse(fromNowOn), { summary: `${summary}, from now on` }),
  );
  noteAmended(file, before);
  return outcome;
}
