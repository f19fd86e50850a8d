import type { Command } from 'commander';
import { runChecked } from '../common/enter';
import { gameCommand } from '../common/game-command';
import { printOutcome } from '../common/terminal';
import { withGame } from '../common/with-game';

export default (program: Command) =>
  gameCommand(program, 'message', "write a message onto a team's present and next sheets")
    .argument('<team>', 'who is to read it')
    .argument('<text...>', 'the message')
    .action((path: string, team: string, words: string[]) =>
      withGame(path, (session) => printOutcome(runChecked(session, { type: 'message', team, text: words.join(' ') }))),
    );
