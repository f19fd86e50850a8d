import { nameKey } from '../../base/core/names';
import { isBefore, readTimestamp } from '../../base/text/timestamps';
import { looksLikeOrder } from '../orders/game-words';
import { QUOTE_MARK, readMarkup, type MarkupLine } from './markup';
import { findHeaders, isPageFurniture, type FoundHeader, type KnownNames, type PostHeader } from './post-headers';

export interface PostLine extends Pick<MarkupLine, 'words' | 'isBullet' | 'indent'> {
  /** In the paste, from 1. A line that is partly quoted appears once for each part. */
  readonly number: number;
  readonly text: string;
  readonly voice: 'header' | 'own' | 'quoted' | 'struck' | 'signature';
  /** It stands in or near a quote whose extent cannot be told. */
  readonly maybeQuoted?: boolean;
  /** It starts with `>`, but nothing shows that anyone wrote it before. Some people set off their own words so. */
  readonly maybeOwn?: boolean;
  /** It is the `Re: ...` that a forum prints over the next post's header. */
  readonly isNextTitle?: boolean;
}

type NumberedLine = MarkupLine & { readonly number: number };

const lineIn = (voice: PostLine['voice'], number: number, text: string): PostLine => ({
  number,
  text,
  voice,
  words: text,
  isBullet: false,
  indent: 0,
});

const OLD_MAIL = /^-+ ?original message ?-+$/i;
const FORWARDED = /^(?:-+ ?forwarded message ?-+|begin forwarded message:)$/i;
const QUOTE_LEAD =
  /^(?:quote:?|quote from:? .*|originally posted by .*|.{1,160} (?:wrote|said):(?: ?↑.*)?|wrote:|[^:]{1,60} wrote: .{0,30}\d:\d\d.{0,9})$/i;
const MAIL_LEAD = /^(?:on|am|le|el) .*\d.*(?:wrote|schrieb.*|a écrit ?|escribió):$/i;
const QUOTE_END = /^click to expand/i;
const SIGNATURE = /^(?:--|_{5,}|\[sig(?:nature)?\].*|sent from my .*)$/i;

/** Mail programs wrap near here, and some leave the `>` off the second half. */
const WRAPPED_QUOTE = /^>.{59,}$|^>.*,$/;

/** Mail wraps `On Monday, Alice <alice@example.org> wrote:` over two lines. */
function leadAt(lines: readonly NumberedLine[], index: number): 'forum' | 'mail' | undefined {
  const [before = '', words = '', after = ''] = [index - 1, index, index + 1].map((at) => lines[at]?.words);
  if (words.length > 300 || looksLikeOrder(words)) return undefined;
  const isWrapped = (start: string, end: string) =>
    /^(?:\S*@\S* )?wrote:$/i.test(end) && MAIL_LEAD.test(`${start} ${end}`);
  if (MAIL_LEAD.test(words) || isWrapped(words, after) || isWrapped(before.slice(0, 300), words)) return 'mail';
  return QUOTE_LEAD.test(words) && !/^(?:as|like) /i.test(words) ? 'forum' : undefined;
}

function quotedLine(number: number, text: string, isLed: boolean, earlier: ReadonlySet<string>): PostLine {
  const line = lineIn('quoted', number, text);
  if (isLed || !QUOTE_MARK.test(text)) return line;
  const words = readMarkup([text.replace(QUOTE_MARK, '')])[0]?.words ?? '';
  const isKnown = !/[\p{L}\d]/u.test(words) || earlier.has(nameKey(words));
  return isKnown ? line : { ...line, words, maybeOwn: true };
}

/**
 * Tells a post's own words from the rest. A thread copied from the page has lost its quote tags, and keeps only
 * "alice wrote:". After that, a line that an `earlier` post holds is a quote, and any other up to the next blank line
 * may be one. In a mail it is all the rest that may be.
 */
function voicesOf(lines: readonly NumberedLine[], earlier: ReadonlySet<string>): PostLine[] {
  const voiced: PostLine[] = [];
  const strayClose = lines.findLastIndex(({ broken }) => broken === 'closes');
  let rest: 'own' | 'quoted' | 'signature' = 'own';
  let lead: 'none' | 'forum' | 'mail' | 'inside' | 'past' = 'none';
  let unclosed = false;
  // A mail's lead answers for every quote under it, and a forum's for those up to the writer's next words.
  let lastLead: 'forum' | 'mail' | undefined;

  for (const [index, { number, own, words, quoted, struck, broken, isBullet, indent }] of lines.entries()) {
    if (quoted) voiced.push(quotedLine(number, quoted, lastLead !== undefined || rest === 'quoted', earlier));
    if (struck) voiced.push(lineIn('struck', number, struck));
    if (quoted && (lead === 'forum' || lead === 'mail')) lead = 'none';
    if (broken === 'opens' || (quoted.startsWith('>>> ') && !quoted.startsWith('>>> >'))) unclosed = true;
    if (own === '') {
      if (lead === 'inside') lead = 'past';
      continue;
    }

    if (OLD_MAIL.test(words)) rest = 'quoted';
    else if (rest === 'own' && SIGNATURE.test(own)) rest = 'signature';

    const opens = QUOTE_END.test(words) ? 'none' : leadAt(lines, index);
    if (lastLead !== 'mail') lastLead = opens === 'none' ? undefined : opens;
    if (opens) {
      lead = opens;
      // A forum's own lead is a name. With more words than that, its writer has something to say about the quote.
      const isSentence = /^(?:[^\s@\d]+ ){4,}(?:wrote|said):$/.test(words);
      voiced.push(lineIn(isSentence ? rest : 'quoted', number, own));
      continue;
    }
    if (lead === 'mail' || FORWARDED.test(words)) unclosed = true;
    if (lead === 'forum') lead = 'inside';
    const near = unclosed || index <= strayClose;
    const repeated = (near || lead !== 'none') && earlier.has(nameKey(words));
    const isWrapped = WRAPPED_QUOTE.test(lines[index - 1]?.quoted ?? '') && Boolean(lines[index + 1]?.quoted);
    const maybeQuoted = !repeated && (near || lead === 'inside' || isWrapped);
    const voice = repeated ? 'quoted' : rest;
    voiced.push({ number, text: own, words, isBullet, indent, voice, ...(maybeQuoted && { maybeQuoted }) });
  }
  return voiced;
}

export interface Post {
  /** Missing for what stands before the first header. */
  readonly header?: PostHeader;
  /** The page says that it has been edited. */
  readonly isEdited: boolean;
  readonly lines: readonly PostLine[];
}

/** Where a header stands in an old mail that a reply carries under it, it starts no post. */
function withoutOldMail(headers: readonly FoundHeader[], lines: readonly MarkupLine[]) {
  const kept: FoundHeader[] = [];
  const oldMail = new Set<number>();
  const lastBy = new Map<string, FoundHeader>();
  const hasUnsigned = lines.slice(0, headers[0]?.first).some(({ words }) => /\d/.test(words));
  for (const header of headers) {
    const above = lines.slice(Math.max(0, header.first - 2), header.first).map(({ words }) => words);
    if (above.some((words) => OLD_MAIL.test(words) || FORWARDED.test(words))) continue;
    // Outlook writes `Sent:` over the mail that it quotes, but also over one that it prints, which is then the newest.
    const reply = lastBy.get(nameKey(header.author));
    const isNewer = reply && isBefore(readTimestamp(reply.stamp), readTimestamp(header.stamp));
    if (/^sent:/i.test(header.stamp) && (reply ? !isNewer : hasUnsigned)) oldMail.add(header.first);
    else {
      kept.push(header);
      lastBy.set(nameKey(header.author), header);
    }
  }
  return { kept, oldMail };
}

/** The words that share a header's line are read again, since they may start with a quote mark or a bullet. */
function firstLine(line: NumberedLine, { rest }: PostHeader): NumberedLine {
  const [{ own, words, quoted, isBullet, indent } = line] = readMarkup([rest]);
  return { ...line, own, words, isBullet, indent, quoted: line.quoted || quoted };
}

/** Cuts a paste into posts, and tells each author's own words from the rest. */
export function postsOf(pasted: readonly string[], names: KnownNames): Post[] {
  const lines = readMarkup(pasted).map((line, index) => ({ ...line, number: index + 1 }));
  const { kept, oldMail } = withoutOldMail(
    findHeaders(
      lines.map(({ words }) => words),
      names,
    ),
    lines,
  );
  const earlier = new Set<string>();

  return [undefined, ...kept].flatMap((header, index): Post[] => {
    const all = lines.slice(header?.first ?? 0, kept[index]?.first);
    const isHead = ({ number, words }: NumberedLine) => number <= (header?.last ?? -1) + 1 && !/^subject:/i.test(words);
    const head = all.filter(isHead);
    const [last] = head.slice(-1);
    const body = [...(header && last ? [firstLine(last, header)] : []), ...all.filter((line) => !isHead(line))];
    const quotedFrom = body.find(({ number }) => oldMail.has(number - 1))?.number ?? Infinity;
    const voiced = [
      ...head
        .map(({ number, words }) =>
          lineIn('header', number, words.slice(0, words.length - (header?.rest.length ?? 0)).trim()),
        )
        .filter(({ text }) => text !== ''),
      ...voicesOf(body, earlier).map((line): PostLine =>
        line.number < quotedFrom ? line : { ...line, voice: 'quoted', maybeOwn: false },
      ),
    ];
    const closing = kept[index] && voiced.findLast(({ words }) => words !== '' && !isPageFurniture(words));
    if (closing && /^re: /i.test(closing.words)) voiced[voiced.indexOf(closing)] = { ...closing, isNextTitle: true };
    for (const { words, maybeOwn } of voiced) if (!maybeOwn) earlier.add(nameKey(words));
    const isEdited = all.some((line) => line.isEdited || /^last edit/i.test(line.words));
    return voiced.length === 0 ? [] : [{ header, isEdited, lines: voiced }];
  });
}
