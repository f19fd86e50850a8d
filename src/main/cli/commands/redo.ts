import type { Command } from 'commander';
import { print } from '../common/terminal';
import { withGame } from '../common/with-game';

export default (program: Command): void => {
  program
    .command('redo')
    .description('repeat the command that was last taken back')
    .argument('<game>', 'the game file')
    .action((path: string) =>
      withGame(path, (session) => {
        const { summary } = session.redo();
        print(`Redone: ${summary}. Turn ${session.game().turn} is open.`);
      }),
    );
};
