import { nameKey } from '../../base/core/names';
import { isBefore, readTimestamp } from '../../base/text/timestamps';
import { findHeaders, type FoundHeader } from './find-headers';
import { markLines, type MarkedLine } from './markup';
import type { KnownNames, PostHeader } from './post-header';
import { FORWARDED, lineIn, OLD_MAIL, voicesOf, type NumberedLine, type PostLine } from './voices';

export interface Post {
  /** Missing for what stands before the first header. */
  readonly header?: PostHeader;
  /** The page says that it has been edited. */
  readonly isEdited: boolean;
  readonly lines: readonly PostLine[];
}

/** Where a header stands in an old mail that a reply carries under it, it starts no post. */
function withoutOldMail(headers: readonly FoundHeader[], lines: readonly MarkedLine[]) {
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
  const [marked = line] = markLines([rest]);
  return {
    ...line,
    ...marked,
    quoted: line.quoted || marked.quoted,
    struck: line.struck,
    isEdited: line.isEdited,
    broken: line.broken,
  };
}

/** Cuts a paste into posts, and tells each author's own words from the rest. */
export function postsOf(pasted: readonly string[], names: KnownNames): Post[] {
  const lines = markLines(pasted).map((line, index) => ({ ...line, number: index + 1 }));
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
        line.number < quotedFrom ? line : { ...line, voice: 'quoted' },
      ),
    ];
    for (const { words } of voiced) earlier.add(nameKey(words));
    const isEdited = all.some((line) => line.isEdited || /^last edit/i.test(line.words));
    return voiced.length === 0 ? [] : [{ header, isEdited, lines: voiced }];
  });
}
