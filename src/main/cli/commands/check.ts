import type { Command } from 'commander';
import { counted } from '../../../shared/base/text/words';
import { checkGame } from '../../store/check';
import { orRefuse } from '../../system/refusal-error';
import { print } from '../common/terminal';
import { withGame } from '../common/with-game';

export default (program: Command): void => {
  program
    .command('check')
    .description('verify a game file')
    .argument('<game>', 'the game file')
    .action((path: string) =>
      withGame(path, (file) => {
        const { turn, commands } = orRefuse(checkGame(file));
        print(`${path} is sound: turn ${turn} is open, and ${counted(commands, 'command is', 'commands are')} stored.`);
      }),
    );
};
