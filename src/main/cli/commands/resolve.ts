import type { Command } from 'commander';
import { throwRefusal } from '../../system/refusal-error';
import { gameCommand } from '../common/game-command';
import { print, printOutcome } from '../common/terminal';
import { wholeNumber } from '../common/whole-number';
import { withAnyGame } from '../common/with-game';

const MOST_TURNS = 1000;

export default (program: Command) =>
  gameCommand(program, 'resolve', 'resolve the open turn')
    .option('--turns <n>', 'several turns, which one undo takes back', wholeNumber(1), 1)
    .action((path: string, { turns }: { turns: number }) =>
      withAnyGame(path, (session) => {
        if (turns > MOST_TURNS) throwRefusal('too-many-turns', `At most ${MOST_TURNS} turns are resolved at once.`);
        const outcome = session.run(Array.from({ length: turns }, () => ({ type: 'resolve' }) as const));
        if (!session.isSealed()) printOutcome(outcome);
        print(`Turn ${outcome.turn} is open.`);
      }),
    );
