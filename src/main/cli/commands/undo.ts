import type { Command } from 'commander';
import { gameCommand } from '../common/game-command';
import { print } from '../common/terminal';
import { withGame } from '../common/with-game';

export default (program: Command) =>
  gameCommand(program, 'undo', 'take back the last command').action((path: string) =>
    withGame(path, (session) => {
      const { summary } = session.undo();
      print(`Undone: ${summary}. Turn ${session.game().turn} is open.`);
    }),
  );
