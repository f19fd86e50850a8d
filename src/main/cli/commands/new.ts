import type { Command } from 'commander';
import { counted } from '../../../shared/base/text/words';
import { loadScenario } from '../../files/scenarios';
import { GameSession } from '../../session/game-session';
import { orRefuse } from '../../system/refusal-error';
import { print } from '../common/terminal';
import { backUpOrWarn } from '../common/with-game';

export default (program: Command) =>
  program
    .command('new')
    .description('create a game at turn 1; it never overwrites a file')
    .argument('<game>', 'the file to make, named *.crgame')
    .requiredOption('--scenario <file|name>', 'a scenario file, or a stock scenario such as home-defence-2e')
    .option('--seed <seed>', "the dice's secret seed; by default, a random one")
    .action(async (path: string, { scenario, seed }: { scenario: string; seed?: string }) => {
      const session = GameSession.start(path, orRefuse(loadScenario(scenario)), seed);
      const { name, teams, vessels } = session.game();
      print(`Created ${path}: ${name}, ${counted(teams.length, 'team')}, ${counted(vessels.length, 'vessel')}.`);
      await backUpOrWarn(session);
      session.close();
    });
