import { commandSchema } from '../../shared/game/command-schema';
import type { Order } from '../../shared/orders/card';
import { refuse } from '../../shared/result';
import { orRefuse } from '../refusal-error';
import type { GameFile } from '../store/game-file';
import { print, printOutcome } from './terminal';

/** Enters orders as one step, checked as the console's are, and reports what came of them. */
export function enter(file: GameFile, orders: readonly Order[], { team, turn }: { team?: string; turn?: number } = {}) {
  const command = { type: 'orders', orders, team } as const;
  const issue = commandSchema.safeParse(command).error?.issues[0];
  if (issue) orRefuse(refuse('malformed', `${issue.message}.`, String(issue.path.at(-1))));
  const outcome = orRefuse(file.run([command], { turn }));
  print(`Turn ${outcome.turn}: ${outcome.step.summary}.`);
  printOutcome(outcome);
}
