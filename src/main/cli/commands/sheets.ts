import { extname } from 'node:path';
import { Option, type Command } from 'commander';
import { POST_LIMIT } from '../../../shared/formats/forum/split-post';
import type { TeamView } from '../../../shared/model/team/team-view';
import type { Sheet } from '../../../shared/team/sheet/sheet';
import { needsPaper } from '../../../shared/team/sheet/sheets-of';
import { sheetPosts, writeSheets } from '../../../shared/team/sheet/write';
import { namesFolder, writeEach, writeOut } from '../../files/disk/output';
import { printerChoice } from '../../print/printer';
import { orRefuse, throwRefusal } from '../../system/refusal-error';
import { choiceOf, paperOption, shipOption, teamOption, turnOption, type PaperOptions } from '../common/paper-options';
import { print, warn, write } from '../common/terminal';
import { wholeNumber } from '../common/whole-number';
import { withGame } from '../common/with-game';

const EXTENSIONS = { pdf: 'pdf', text: 'txt', bbcode: 'bbcode', markdown: 'md', html: 'html', json: 'json' } as const;
type Format = keyof typeof EXTENSIONS;
const FORMATS = Object.keys(EXTENSIONS) as Format[];

const NEXT_POST = '\n\n---------- next post ----------\n\n';

interface Options extends PaperOptions {
  readonly format?: Format;
  readonly out?: string;
  readonly limit?: number;
  readonly corrected?: boolean;
}

interface TeamSheets {
  readonly view: TeamView;
  readonly sheets: readonly Sheet[];
}

async function render(teams: readonly TeamSheets[], format: Format, options: Options): Promise<string | Uint8Array> {
  if (format === 'json') return `${JSON.stringify({ teams: teams.map(({ view }) => view) }, null, 2)}\n`;
  if (format === 'pdf') {
    const { sheetsPacket, pdfOfPackets } = await import('../../print/team/packets');
    const paper = options.paper ?? printerChoice().paper;
    const pdf = pdfOfPackets(teams.map(({ view, sheets }) => sheetsPacket(view, sheets, paper)));
    pdf.warnings.forEach(warn);
    return pdf.bytes;
  }
  const { limit } = options;
  if (limit && (format === 'bbcode' || format === 'markdown')) {
    return `${teams.flatMap(({ sheets }) => sheetPosts(sheets, format, limit)).join(NEXT_POST)}\n`;
  }
  const all = teams.flatMap(({ sheets }) => sheets);
  return writeSheets(all, format);
}

async function sheets(path: string, options: Options, command: Command): Promise<void> {
  const { out, ship } = options;
  const ending = extname(out ?? '').toLowerCase();
  const format = options.format ?? FORMATS.find((each) => ending === `.${EXTENSIONS[each]}`) ?? 'text';
  if (options.limit && format !== 'bbcode' && format !== 'markdown') {
    command.error('error: --limit is for --format bbcode and --format markdown.');
  }
  if (format === 'pdf' && out === undefined && process.stdout.isTTY) command.error('error: a PDF needs --out.');

  const choice = choiceOf(options);
  const isPile = format === 'pdf' && !choice.teams && ship === undefined;
  const teams = await withGame(path, (session) =>
    session
      .views(choice)
      .filter((view) => !isPile || needsPaper(view))
      .map((view): TeamSheets => {
        const own = session.sheets(view, { ship });
        return { view, sheets: options.corrected ? own.map((sheet) => ({ ...sheet, corrected: true })) : own };
      }),
  );
  if (isPile && teams.length === 0) {
    throwRefusal('nothing-to-print', 'No team has a vessel left. Name one with --team.');
  }
  if (out === undefined) return write(await render(teams, format, options));
  if (!namesFolder(out)) return print(orRefuse(writeOut(out, await render(teams, format, options))));
  const files = [];
  for (const team of teams) files.push({ team: team.view.team, content: await render([team], format, options) });
  orRefuse(writeEach(out, `turn-${teams[0]?.view.turn}.${EXTENSIONS[format]}`, files)).forEach(print);
}

export default (program: Command): void => {
  program
    .command('sheets')
    .description("write each ship's contact sheet")
    .argument('<game>', 'the game file')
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
};
