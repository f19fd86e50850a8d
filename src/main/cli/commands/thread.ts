import { InvalidArgumentError, type Command } from 'commander';
import { distinct } from '../../../shared/base/core/lists';
import { within } from '../../../shared/base/core/result';
import { decodeText } from '../../files/disk/decode';
import { counted } from '../../../shared/base/text/words';
import { flaggedLines, unreadLines, type Paste, type PastePreview } from '../../../shared/control/forum/plan-thread';
import type { Mend } from '../../../shared/control/forum/verdict';
import type { Author } from '../../../shared/formats/forum/forum-note';
import { inputName, load } from '../../files/disk/input';
import { orRefuse, throwRefusal } from '../../system/refusal-error';
import { gameCommand, repeated, wholeNumber } from '../common/arguments';
import { receiptsFor } from '../common/receipts';
import { print, printJson, printOutcome } from '../common/terminal';
import { threadReport } from '../common/thread-report';
import { withGame } from '../common/with-game';

interface Options extends Pick<Paste, 'team' | 'talk' | 'dice' | 'hold' | 'forfeit'> {
  author?: Author[];
  mend?: Mend[];
  use?: number[];
  drop?: number[];
  json?: boolean;
  yes?: boolean;
}

function readAuthor(text: string): Author {
  const [, name, team] = /^(.+)=(.*)$/.exec(text) ?? [];
  if (name === undefined) throw new InvalidArgumentError('Write NAME=TEAM, or NAME= for Control or an onlooker.');
  return { name, team: team || undefined };
}

function readMend(given: string): Mend {
  const [, line, text] = /^(\d+)=(.+)$/.exec(given) ?? [];
  if (line === undefined) throw new InvalidArgumentError('Write the line number, = and the line as it should read.');
  return { line: Number(line), text };
}

/** `--use` takes a line as it stands, which is to mend it with its own words. */
function mendsOf({ mend = [], use = [], drop = [] }: Options, { posts }: PastePreview): Mend[] {
  const lines = posts.flatMap((post) => post.lines);
  const ownWords = (number: number) =>
    lines.findLast((line) => line.number === number && !['header', 'quoted', 'struck'].includes(line.verdict.is))
      ?.text ??
    throwRefusal('not-found', `Line ${number} holds none of a post's own words, so it cannot be mended or dropped.`);
  const mends = [...mend, ...use.map((line) => ({ line, text: ownWords(line) })), ...drop.map((line) => ({ line }))];
  for (const { line } of mends) ownWords(line);
  return mends;
}

async function textOf(input: string): Promise<string> {
  const bytes = orRefuse(load(input, (read) => read));
  const { mailText } = await import('../../session/mail');
  return (await mailText(bytes)) ?? orRefuse(load(bytes, decodeText, inputName(input)));
}

function nextStep(preview: PastePreview, talk = false): string {
  const [flagged, unread] = [flaggedLines(preview).length, talk ? 0 : unreadLines(preview).length];
  const first = flagged > 0 ? `Mend, use or drop ${counted(flagged, 'flagged line')}, and add` : 'Add';
  const accept = unread > 0 ? `, with --talk to accept ${counted(unread, 'unread line')} as talk` : '';
  return `Nothing was changed. ${first} --yes to apply this${accept}.`;
}

export default (program: Command) =>
  gameCommand(program, 'thread', 'read orders from a forum post or thread; without --yes, only show what was found')
    .argument('<file>', 'the post or thread as text, a saved mail, or - for stdin')
    .option('--team <team>', 'the team that the posts are from, for a private message')
    .option('--author <name=team>', 'whom a name speaks for; the game remembers it', repeated(readAuthor))
    .option('--mend <line=text>', 'read this text in place of a line', repeated(readMend))
    .option('--use <line>', 'take a doubted line as it stands', repeated(wholeNumber(1)))
    .option('--drop <line>', 'leave a line out', repeated(wholeNumber(1)))
    .option('--talk', 'accept the unread lines as talk')
    .option('--dice', 'let dice order the declarations, not turns in the order of posting')
    .option('--hold', 'keep the declarations waiting, for teams that have not posted yet')
    .option('--forfeit', 'bare shouts whose details have not come lose their places')
    .option('--json', 'show the preview as JSON')
    .option('--yes', 'apply it')
    .action((game: string, input: string, options: Options) =>
      withGame(game, async (session) => {
        const { team, author: authors, talk, dice, hold, forfeit } = options;
        const unmended = { text: await textOf(input), team, authors, talk, dice, hold, forfeit };
        const asPosted = await session.previewPaste(unmended);
        const paste = { ...unmended, mends: mendsOf(options, asPosted) };
        const preview = paste.mends.length > 0 ? await session.previewPaste(paste) : asPosted;
        if (options.json) printJson(preview);
        else print(threadReport(preview));
        if (options.yes) {
          const outcome = orRefuse(within(inputName(input), await session.applyPaste(paste, preview.fingerprint)));
          if (options.json) return;
          if (outcome) printOutcome({ ...outcome, warnings: [] });
          print(outcome ? 'Applied.' : 'No card was entered, and no declaration resolved.');
          const senders = preview.posts.filter(({ lines }) =>
            lines.some((line) => line.verdict.is === 'orders' || line.forReceipt),
          );
          const teams = distinct(senders.flatMap((post) => post.team ?? []));
          for (const receipt of await receiptsFor(session, teams, 'text')) print(`\n${receipt}`);
        } else if (!options.json) print(nextStep(preview, talk));
      }),
    );
