import type { Command } from 'commander';
import { namesFolder, writeEach, writeOut } from '../../files/disk/output';
import { orRefuse } from '../../system/refusal-error';
import { gameCommand } from '../common/game-command';
import { print } from '../common/terminal';
import { withGame } from '../common/with-game';

async function writeTurnFiles(path: string, { team, out }: { team?: string; out: string }, command: Command) {
  if (team === undefined && !namesFolder(out)) command.error('error: name one --team, or a folder for --out.');
  const { turnPage } = await import('../../files/pages/pages');
  const turnFiles = await withGame(path, (session) =>
    (team === undefined ? session.stations.players() : [session.team(team).name]).map(session.stations.turnFile),
  );
  const pages = await Promise.all(
    turnFiles.map(async (each) => ({ team: each.view.team, content: await turnPage(each) })),
  );
  const [first] = pages;
  if (first && !namesFolder(out)) return print(orRefuse(writeOut(out, first.content)));
  orRefuse(writeEach(out, `turn-${turnFiles[0]?.view.turn}.html`, pages)).forEach(print);
}

export default (program: Command) =>
  gameCommand(program, 'turn-file', "write a team's station for the open turn, as one page that needs no server")
    .option('--team <team>', 'by default, every team of players')
    .requiredOption('--out <path>', 'the HTML file to write, or a folder for one file per team')
    .action(writeTurnFiles);
