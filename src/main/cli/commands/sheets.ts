import { extname } from 'node:path';
import { Option, type Command } from 'commander';
import { lazily } from '../../../shared/base/core/lists';
import { POST_FORMATS, POST_LIMIT, USUAL_LIMITS } from '../../../shared/formats/forum/split-post';
import type { Game } from '../../../shared/model/game/game';
import type { TeamView } from '../../../shared/model/team/team-view';
import { sheetPosts, sheetsTitle, writtenSheets } from '../../../shared/team/sheet/write';
import { printerChoice } from '../../print/printer';
import { chosenTeams, viewsOf, wantsPaper } from '../../session/chosen-views';
import type { GameSession } from '../../session/game-session';
import type { Output } from '../../system/output';
import { throwRefusal } from '../../system/refusal-error';
import { gameCommand, wholeNumber } from '../common/arguments';
import { choiceOf, paperOption, shipOption, teamOption, turnOption, type PaperOptions } from '../common/paper-options';
import { namesFolder, save, saveEach } from '../common/save';
import { print, warn, writeAll } from '../common/terminal';
import { withGame } from '../common/with-game';

const EXTENSIONS = {
  pdf: 'pdf',
  text: 'txt',
  bbcode: 'bbcode',
  markdown: 'md',
  discord: 'md',
  html: 'html',
  json: 'json',
} as const;
type Format = keyof typeof EXTENSIONS;
const FORMATS = Object.keys(EXTENSIONS) as Format[];

const NEXT_POST = '\n\n---------- next post ----------\n\n';

interface Options extends PaperOptions {
  readonly format?: Format;
  readonly out?: string;
  readonly limit?: number;
  readonly corrected?: boolean;
}

const postFormat = (format: Format) => POST_FORMATS.find((each) => each === format);

/** One file's content, made a team at a time. */
async function* render(session: GameSession, game: Game, teams: readonly string[], format: Format, options: Options) {
  const views = viewsOf(game, teams);
  const sheetsOf = (view: TeamView, nearest?: number) =>
    session.sheets(view, { ship: options.ship, nearest, corrected: options.corrected ? view.sheets : [] });
  const posted = postFormat(format);
  const limit = posted && (options.limit ?? USUAL_LIMITS[posted]);
  if (format === 'json') yield `${JSON.stringify({ teams: [...views] }, null, 2)}\n`;
  else if (format === 'pdf') {
    const { sheetsPacket, pdfOfPackets } = await import('../../print/team/packets');
    const { NEAREST_ON_PAPER } = await import('../../print/team/sheet/own-rows');
    const paper = options.paper ?? printerChoice().paper;
    const pdf = pdfOfPackets(lazily(views, (view) => [sheetsPacket(view, sheetsOf(view, NEAREST_ON_PAPER), paper)]));
    pdf.warnings.forEach(warn);
    yield pdf.bytes;
  } else if (posted && limit) {
    let joint = '';
    for (const post of lazily(views, (view) => sheetPosts([...sheetsOf(view)], posted, limit))) {
      yield joint + post;
      joint = NEXT_POST;
    }
    yield '\n';
  } else yield* writtenSheets(lazily(views, sheetsOf), format, sheetsTitle(teams, game.turn));
}

async function sheets(path: string, options: Options, command: Command): Promise<void> {
  const { out, ship } = options;
  const ending = extname(out ?? '').toLowerCase();
  const format = options.format ?? FORMATS.find((each) => ending === `.${EXTENSIONS[each]}`) ?? 'text';
  if (options.limit && !postFormat(format)) {
    command.error('error: --limit is for --format bbcode, markdown and discord.');
  }
  if (format === 'pdf' && out === undefined && process.stdout.isTTY) command.error('error: a PDF needs --out.');

  const choice = choiceOf(options);
  const isPile = format === 'pdf' && !choice.teams && ship === undefined;
  await withGame(path, async (session) => {
    const game = session.gameOn(choice.turn);
    const teams = chosenTeams(game, choice).filter((team) => !isPile || wantsPaper(game, team));
    if (isPile && teams.length === 0) {
      throwRefusal('nothing-to-print', 'No team has a vessel left. Name one with --team.');
    }
    const contentOf = (some: readonly string[]): Output => render(session, game, some, format, options);
    if (out === undefined) return writeAll(contentOf(teams));
    if (!namesFolder(out)) return print(await save(out, contentOf(teams)));
    const files = teams.map((team) => ({ team }));
    await saveEach(out, `turn-${game.turn}.${EXTENSIONS[format]}`, files, ({ team }) => contentOf([team]));
  });
}

export default (program: Command) =>
  gameCommand(program, 'sheets', "write each ship's contact sheet")
    .addOption(teamOption())
    .addOption(shipOption())
    .addOption(turnOption())
    .addOption(new Option('--format <format>', 'by default text, or what --out ends in').choices(FORMATS))
    .option('--out <path>', 'a file, or a folder for one file per team')
    .addOption(paperOption())
    .option(
      '--limit <n>',
      'split into forum posts of at most n characters',
      wholeNumber(POST_LIMIT.least, POST_LIMIT.most),
    )
    .option('--corrected', 'mark every sheet as replacing an earlier one')
    .action(sheets);
