import type { Command } from 'commander';
import { print } from '../common/terminal';
import { withGame } from '../common/with-game';

export default (program: Command): void => {
  program
    .command('end')
    .description('end the game; undo opens it again')
    .argument('<game>', 'the game file')
    .option('--winner <side>', 'the side that has won')
    .action((path: string, { winner }: { winner?: string }) =>
      withGame(path, (session) => {
        session.run([{ type: 'end', winner }]);
        const { turn, ending } = session.game();
        print(`The game ends in turn ${turn}, with ${ending?.winner ? `victory for ${ending.winner}` : 'no winner'}.`);
      }),
    );
};
