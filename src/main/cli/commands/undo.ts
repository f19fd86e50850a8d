import type { Command } from 'commander';
import { orRefuse } from '../../refusal-error';
import { print } from '../terminal';
import { withGame } from '../with-game';

export default (program: Command): void => {
  program
    .command('undo')
    .description('take back the last command')
    .argument('<game>', 'the game file')
    .action((path: string) =>
      withGame(path, (file) => {
        const { summary } = orRefuse(file.undo());
        print(`Undone: ${summary}. Turn ${file.game().turn} is open.`);
      }),
    );
};
