import { Argument, type Command } from 'commander';
import { AUTO_SWITCHES, type AutoChange } from '../../../shared/control/room/change-room';
import { gameCommand } from '../common/game-command';
import { autoOptions, printAutoState, type AutoOptions } from '../common/hosting';
import { withAnyGame } from '../common/with-game';

export default (program: Command): void => {
  const command = gameCommand(program, 'auto', 'show or change how a game runs itself while it is served')
    .addArgument(new Argument('[switch]', 'without one, it stays as it is').choices(AUTO_SWITCHES))
    .action((path: string, to: AutoChange['to'], { deadline: seconds, dice }: AutoOptions) =>
      withAnyGame(path, (session) => {
        if ((to ?? seconds ?? dice) !== undefined) session.changeAuto({ to, seconds, dice });
        printAutoState(session.projection());
      }),
    );
  for (const option of autoOptions()) command.addOption(option);
};
