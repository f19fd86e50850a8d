import type { Command } from 'commander';
import { orRefuse } from '../../system/refusal-error';
import { print } from '../common/terminal';
import { withGame } from '../common/with-game';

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
