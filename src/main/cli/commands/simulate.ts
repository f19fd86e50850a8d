import { randomBytes } from 'node:crypto';
import type { Command } from 'commander';
import { MAX_GAMES } from '../../../shared/authoring/simulation/balance';
import { loadScenario } from '../../files/scenarios';
import { simulateOnAllCores } from '../../simulation/threads';
import { orRefuse, throwRefusal } from '../../system/refusal-error';
import { balanceReport } from '../common/balance-report';
import { print, printJson } from '../common/terminal';
import { wholeNumber } from '../common/whole-number';

interface Options {
  readonly games: number;
  readonly seed?: string;
  readonly json?: boolean;
}

/** Progress is shown only on a terminal, where one line can rewrite itself. */
function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}

async function run(source: string, { games, seed: given, json }: Options): Promise<void> {
  if (games > MAX_GAMES) throwRefusal('too-many-games', `At most ${MAX_GAMES} games are played at once.`);
  const scenario = orRefuse(loadScenario(source));
  const seed = given ?? scenario.seed ?? randomBytes(4).toString('hex');
  const balance = await simulateOnAllCores({ scenario, seed, games }, (played) =>
    showProgress(`${played} of ${games} games. Ctrl+C cancels.`),
  );
  showProgress('');
  if (json) printJson(balance);
  else print(balanceReport(balance));
}

export default (program: Command): void => {
  program
    .command('simulate')
    .description('let the computer play every side, and report the balance')
    .argument('<scenario>', 'a scenario file, or a stock scenario such as home-defence')
    .option('--games <n>', 'how many games', wholeNumber(1), 200)
    .option('--seed <seed>', "the same seed gives the same report; by default the scenario's, or a random one")
    .option('--json', "as JSON, with each game's seed and outcome")
    .action(run);
};
