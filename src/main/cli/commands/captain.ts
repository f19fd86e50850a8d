import { Argument, type Command } from 'commander';
import { CAPTAINS, type Captain } from '../../../shared/scenario/scenario';
import { orRefuse } from '../../refusal-error';
import { print } from '../terminal';
import { withGame } from '../with-game';

export default (program: Command): void => {
  program
    .command('captain')
    .description('hand a team to a computer captain, or hand it back')
    .argument('<game>', 'the game file')
    .argument('<team>', 'the team')
    .addArgument(new Argument('<captain>', 'who is to draft its orders').choices([...CAPTAINS, 'none']))
    .action((path: string, team: string, captain: Captain | 'none') =>
      withGame(path, (file) => {
        const { step } = orRefuse(file.run([{ type: 'captain', team, bot: captain === 'none' ? undefined : captain }]));
        print(`${step.summary}.`);
      }),
    );
};
