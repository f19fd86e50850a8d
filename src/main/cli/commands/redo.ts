import type { Command } from 'commander';
import { orRefuse } from '../../system/refusal-error';
import { print } from '../common/terminal';
import { withGame } from '../common/with-game';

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
