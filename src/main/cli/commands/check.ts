import type { Command } from 'commander';
import { counted } from '../../../shared/base/text/words';
import { print } from '../common/terminal';
import { withGame } from '../common/with-game';

export default (program: Command): void => {
  program
    .command('check')
    .description('verify a game file')
    .argument('<game>', 'the game file')
    .action((path: string) =>
      withGame(path, (session) => {
        const { turn, commands } = session.check();
        print(`${path} is sound: turn ${turn} is open, and ${counted(commands, 'command is', 'commands are')} stored.`);
      }),
    );
};
