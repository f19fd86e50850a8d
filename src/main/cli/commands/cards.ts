import type { Command } from 'commander';
import { paperOption, shipOption, teamOption } from '../common/paper-options';
import { OUT_HELP, writePaperwork, type OutOptions } from '../common/write-paperwork';

export default (program: Command): void => {
  program
    .command('cards')
    .description('write the cards to laminate, as a PDF')
    .argument('<game>', 'the game file')
    .requiredOption('--out <path>', OUT_HELP)
    .addOption(teamOption())
    .addOption(shipOption())
    .option('--filled', "with the open turn's vector, heading and charge written in")
    .addOption(paperOption())
    .action((game: string, options: OutOptions & { filled?: boolean }) =>
      writePaperwork(game, options.filled ? 'filled-cards' : 'cards', options),
    );
};
