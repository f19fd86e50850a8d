import type { Command } from 'commander';
import { print } from '../common/terminal';
import { withGame } from '../common/with-game';

export default (program: Command): void => {
  program
    .command('undo')
    .description('take back the last command')
    .argument('<game>', 'the game file')
    .action((path: string) =>
      withGame(path, (session) => {
        const { summary } = session.undo();
        print(`Undone: ${summary}. Turn ${session.game().turn} is open.`);
      }),
    );
};
