import type { Command } from 'commander';
import { commandSchema } from '../../../shared/game/command-schema';
import { refuse } from '../../../shared/result';
import { orRefuse } from '../../refusal-error';
import { printOutcome } from '../terminal';
import { withGame } from '../with-game';

export default (program: Command): void => {
  program
    .command('message')
    .description("write a message onto a team's present and next sheets")
    .argument('<game>', 'the game file')
    .argument('<team>', 'who is to read it')
    .argument('<text...>', 'the message')
    .action((path: string, team: string, words: string[]) =>
      withGame(path, (file) => {
        const command = { type: 'message', team, text: words.join(' ') } as const;
        const issue = commandSchema.safeParse(command).error?.issues[0];
        if (issue) orRefuse(refuse('malformed', `${issue.message}.`, issue.path.join('.')));
        printOutcome(orRefuse(file.run([command])));
      }),
    );
};
