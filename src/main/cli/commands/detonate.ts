import type { Command } from 'commander';
import { enter } from '../common/enter';
import { withGame } from '../common/with-game';

export default (program: Command): void => {
  program
    .command('detonate')
    .description('DETONATE!')
    .argument('<game>', 'the game file')
    .argument('<torpedo>', 'a released torpedo, such as "Valiant T1"')
    .action((path: string, vessel: string) =>
      withGame(path, (session) => enter(session, [{ type: 'detonate', vessel }])),
    );
};
