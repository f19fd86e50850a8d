import type { Command } from 'commander';
import { paperOption, turnOption } from '../common/paper-options';
import { writePaperwork, type OutOptions } from '../common/write-paperwork';

export default (program: Command): void => {
  program
    .command('backup-sheet')
    .description('write the whole truth as a PDF, for Control to carry on by hand')
    .argument('<game>', 'the game file')
    .requiredOption('--out <path>', 'the PDF file')
    .addOption(turnOption())
    .addOption(paperOption())
    .action((game: string, options: OutOptions) => writePaperwork(game, 'backup', options));
};
