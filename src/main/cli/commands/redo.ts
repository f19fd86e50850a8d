import type { Command } from 'commander';
import { orRefuse } from '../../refusal-error';
import { print } from '../terminal';
import { withGame } from '../with-game';

export default (program: Command): void => {
  program
    .command('redo')
    .description('repeat the command that was last taken back')
    .argument('<game>', 'the game file')
    .action((path: string) =>
      withGame(path, (file) => {
        const { summary } = orRefuse(file.redo());
        print(`Redone: ${summary}. Turn ${file.game().turn} is open.`);
      }),
    );
};
