import type { Command } from 'commander';
import { newGame } from '../../../shared/game/new-game';
import { findTeam } from '../../../shared/turn/orders';
import type { Yard } from '../../../shared/vessels/design';
import { viewFor } from '../../../shared/view/view-for';
import { HOUSE_YARD, loadDesigns } from '../../files/designs';
import { loadScenario } from '../../files/scenarios';
import { writeOut } from '../../print/output';
import { orRefuse } from '../../refusal-error';
import { print } from '../terminal';
import { withGame } from '../with-game';

async function workbook(source: string | undefined, { out, team }: { out: string; team?: string }): Promise<void> {
  // Loaded late, since every command's file is read for --help.
  const { designWorkbook, yardToSend } = await import('../../files/design-workbook');
  let yard: Yard = HOUSE_YARD;
  if (source !== undefined) {
    const game = /\.crgame$/i.test(source)
      ? await withGame(source, (file) => file.game())
      : team !== undefined && newGame(orRefuse(loadScenario(source)), '').game;
    const view = game && team !== undefined ? viewFor(game, orRefuse(findTeam(game, team)).name) : undefined;
    yard = yardToSend(game || orRefuse(loadDesigns(source)), view);
  }
  print(`Wrote ${orRefuse(writeOut(out, orRefuse(await designWorkbook(yard))))}.`);
}

export default (program: Command): void => {
  program
    .command('workbook')
    .description('write the workbook in which a team designs its ship')
    .argument(
      '[source]',
      'a game, a scenario or a design file, for its catalogue and budget; by default the House ones',
    )
    .requiredOption('--out <file>', 'the xlsx file to write')
    .option('--team <team>', "fill in this team's present designs")
    .action((source: string | undefined, options: { out: string; team?: string }, command: Command) => {
      if (source === undefined && options.team !== undefined) command.error('error: --team needs a game or a scenario');
      return workbook(source, options);
    });
};
