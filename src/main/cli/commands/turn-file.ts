import type { Command } from 'commander';
import { gameCommand } from '../common/arguments';
import { namesFolder, save, saveEach } from '../common/save';
import { print } from '../common/terminal';
import { withGame } from '../common/with-game';

async function writeTurnFiles(path: string, { team, out }: { team?: string; out: string }, command: Command) {
  if (team === undefined && !namesFolder(out)) command.error('error: name one --team, or a folder for --out.');
  const { turnPage } = await import('../../files/pages/pages');
  await withGame(path, async (session) => {
    const game = session.game();
    const teams = team === undefined ? session.stations.players() : [session.team(team).name];
    const pageOf = (name: string) => turnPage(session.stations.turnFile(name, game));
    if (teams[0] !== undefined && !namesFolder(out)) return print(await save(out, await pageOf(teams[0])));
    const files = teams.map((name) => ({ team: name }));
    await saveEach(out, `turn-${game.turn}.html`, files, (file) => pageOf(file.team));
  });
}

export default (program: Command) =>
  gameCommand(program, 'turn-file', "write a team's station for the open turn, as one page that needs no server")
    .option('--team <team>', 'by default, every team of players')
    .requiredOption('--out <path>', 'the HTML file to write, or a folder for one file per team')
    .action(writeTurnFiles);
