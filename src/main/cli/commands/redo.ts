import type { Command } from 'commander';
import { gameCommand } from '../common/game-command';
import { print } from '../common/terminal';
import { withGame } from '../common/with-game';

export default (program: Command) =>
  gameCommand(program, 'redo', 'repeat the command that was last taken back').action((path: string) =>
    withGame(path, (session) => {
      const { summary } = session.redo();
      print(`Redone: ${summary}. Turn ${session.game().turn} is open.`);
    }),
  );
