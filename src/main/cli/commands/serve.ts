import type { Command } from 'commander';
import type { ServerOptions } from '../../server/start';
import { wholeNumber } from '../common/arguments';
import { autoOptions, printAutoState, publicUrlOption, readWebAddress, type AutoOptions } from '../common/hosting';
import { print, warn } from '../common/terminal';

interface Options extends AutoOptions, Pick<ServerOptions, 'port' | 'lan' | 'publicPort' | 'publicUrl'> {
  readonly open: boolean;
  readonly auto?: boolean;
  readonly notify?: URL | false;
}

function checkUsage(game: string | undefined, options: Options, command: Command): void {
  const { auto, deadline, dice, yard, publicPort, publicUrl, notify } = options;
  if (game === undefined && (auto ?? publicPort ?? notify) !== undefined) {
    command.error('error: --auto, --public-port and --notify need a game.');
  }
  if (!auto && (deadline ?? dice ?? yard) !== undefined) {
    command.error('error: --deadline, --dice and --yard need --auto.');
  }
  if (publicUrl && publicPort === undefined) command.error('error: --public-url needs --public-port.');
}

async function serve(game: string | undefined, options: Options, command: Command) {
  checkUsage(game, options, command);
  const { port, lan, open, deadline: seconds, dice, yard, publicPort, publicUrl, notify } = options;
  const { startServer } = await import('../../server/start');
  const { lanAddresses } = await import('../../system/addresses');
  const auto = options.auto ? { seconds, dice, yard } : undefined;
  const server = await startServer({ game, port, lan, auto, publicPort, publicUrl, notify: notify && notify.href });
  const { host } = server;
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.once(signal, () => void server.close().finally(() => process.exit()));
  }
  // On a small server nobody has a console open.
  host.onWarning(warn);
  print(`Control's console: ${server.url}`);
  for (const { address, name } of lan ? lanAddresses() : []) {
    print(`Stations (${name}): http://${address}:${host.port}/station`);
  }
  if (host.publicPort) {
    print(`Public port: http://127.0.0.1:${host.publicPort}. \`contact-red links\` gives the teams' links.`);
  }
  if (host.session?.room().auto) printAutoState(host.session);
  if (!open) return;
  const cannotOpen = () => warn('No browser could be started. Open the address above in one.');
  const { default: openInBrowser } = await import('open');
  await openInBrowser(server.url).then((browser) => browser.on('error', cannotOpen), cannotOpen);
}

export default (program: Command): void => {
  const command = program
    .command('serve')
    .description('run the console in a browser')
    .argument('[game]', 'the game to open; without one, the start screen')
    .option('--port <n>', 'the port; by default, the one used before', wholeNumber(0, 65535))
    .option('--lan', "let teams' stations and other referees connect over the local network")
    .option('--no-open', 'do not start a browser')
    .option('--auto', 'the game referees itself');
  for (const option of autoOptions()) command.addOption(option);
  command
    .option(
      '--public-port <n>',
      'a second loopback port for a proxy or tunnel, with only stations on it',
      wholeNumber(0, 65535),
    )
    .addOption(publicUrlOption())
    .option(
      '--notify <url>',
      "a chat's webhook, to be told of each turn, a near deadline and the end; it is remembered",
      readWebAddress,
    )
    .option('--no-notify', "forget the game's webhook")
    .action(serve);
};
