import type { Command } from 'commander';
import { runChecked } from '../common/enter';
import { printOutcome } from '../common/terminal';
import { withGame } from '../common/with-game';

export default (program: Command): void => {
  program
    .command('message')
    .description("write a message onto a team's present and next sheets")
    .argument('<game>', 'the game file')
    .argument('<team>', 'who is to read it')
    .argument('<text...>', 'the message')
    .action((path: string, team: string, words: string[]) =>
      withGame(path, (session) => printOutcome(runChecked(session, { type: 'message', team, text: words.join(' ') }))),
    );
};
