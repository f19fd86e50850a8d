import type { Command } from 'commander';
import { orRefuse } from '../../refusal-error';
import { stateJson, stateText } from '../state-report';
import { print, printJson, wholeNumber, withGame } from '../support';

export default (program: Command): void => {
  program
    .command('state')
    .description("show Control's view: the truth")
    .argument('<game>', 'the game file')
    .option('--turn <n>', 'as that turn opened, in place of now', wholeNumber(0))
    .option('--json', 'unrounded, as JSON')
    .action((path: string, { turn, json }: { turn?: number; json?: boolean }) =>
      withGame(path, (file) => {
        const game = turn === undefined ? file.game() : orRefuse(file.gameAt(turn));
        if (json) printJson(stateJson(game));
        else print(stateText(game));
      }),
    );
};
