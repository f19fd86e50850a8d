import type { Command } from 'commander';
import { paperOption, teamOption } from '../common/paper-options';
import { OUT_HELP, writePaperwork, type OutOptions } from '../common/write-paperwork';

export default (program: Command): void => {
  program
    .command('briefing')
    .description("write each team's briefing pack, as a PDF")
    .argument('<game>', 'the game file')
    .requiredOption('--out <path>', OUT_HELP)
    .addOption(teamOption())
    .addOption(paperOption())
    .action((game: string, options: OutOptions) => writePaperwork(game, 'briefing', options));
};
