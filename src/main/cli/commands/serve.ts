import type { Command } from 'commander';
import { orRefuse } from '../../system/refusal-error';
import { print, warn } from '../common/terminal';
import { wholeNumber } from '../common/whole-number';

async function serve(game: string | undefined, { port, lan, open }: { port?: number; lan?: boolean; open: boolean }) {
  const { startServer } = await import('../../server/start');
  const { lanAddresses } = await import('../../system/addresses');
  const server = orRefuse(await startServer({ game, port, lan }));
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.once(signal, () => void server.close().finally(() => process.exit()));
  }
  print(`Control's console: ${server.url}`);
  for (const { address, name } of lan ? lanAddresses() : []) {
    print(`Stations (${name}): http://${address}:${server.host.port}/station`);
  }
  if (!open) return;
  const cannotOpen = () => warn('No browser could be started. Open the address above in one.');
  const { default: openInBrowser } = await import('open');
  await openInBrowser(server.url).then((browser) => browser.on('error', cannotOpen), cannotOpen);
}

export default (program: Command) =>
  program
    .command('serve')
    .description('run the console in a browser')
    .argument('[game]', 'the game to open; without one, the start screen')
    .option('--port <n>', 'the port; by default, the one used before', wholeNumber(0, 65535))
    .option('--lan', "let teams' stations and other referees connect over the local network")
    .option('--no-open', 'do not start a browser')
    .action(serve);
