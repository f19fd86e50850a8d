import type { Command } from '../../../shared/model/game/command';
import { commandSchema } from '../../../shared/model/game/command-schema';
import type { Outcome } from '../../../shared/model/game/history';
import type { Order } from '../../../shared/model/orders/card';
import type { GameFile, StepOptions } from '../../store/game-file';
import { orRefuse, throwRefusal } from '../../system/refusal-error';
import { print, printOutcome } from './terminal';

/** Runs a command as one step, checked as the console's are. */
export function runChecked(file: GameFile, command: Command, sending?: StepOptions): Outcome {
  const issue = commandSchema.safeParse(command).error?.issues[0];
  if (issue) throwRefusal('malformed', `${issue.message}.`, String(issue.path.at(-1)));
  return orRefuse(file.run([command], sending));
}

/** Enters orders, and reports what came of them. */
export function enter(
  file: GameFile,
  orders: readonly Order[],
  { team, turn }: { team?: string; turn?: number } = {},
): void {
  const outcome = runChecked(file, { type: 'orders', orders, team }, { turn });
  print(`Turn ${outcome.turn}: ${outcome.step.summary}.`);
  printOutcome(outcome);
}
