import { nameKey } from '../../base/core/names';
import { besideStamp, isPageFurniture } from './page-text';
import { mayBeName, namedHeader, senderOf, stampedHeader, type KnownNames, type PostHeader } from './post-header';

export interface FoundHeader extends PostHeader {
  /** The indexes of its first and last lines. */
  readonly first: number;
  readonly last: number;
}

const MOST_PROFILE_LINES = 14;
const MAIL_FIELD = /^(?:sent|date|to|cc|bcc|reply-to|importance):/i;

const isStampAlone = (words: string): boolean => besideStamp(words) === '';

/** The name that stands above a line with only a date or a time, as XenForo, Discourse and Slack set it. */
function nameAbove(lines: readonly string[], stamp: number, floor: number, names: KnownNames, previous = '') {
  const above = lines
    .slice(Math.max(floor, stamp - MOST_PROFILE_LINES), stamp)
    .map((words, offset, all) => ({ words: senderOf(words, names), first: stamp - all.length + offset }))
    .filter(({ words }) => words !== '' && !/^(?:re: .*|[\d,]+)$/i.test(words))
    .filter(({ words }) => names.authors.has(nameKey(words)) || !(isPageFurniture(words) || isStampAlone(words)));
  const [nearest, next] = above.reverse();
  if (!nearest || names.authors.has(nameKey(nearest.words))) return nearest;
  // A full name or a title of one's own may stand under the user's name, but so may a stranger under a sign-off.
  const key = nameKey(next?.words ?? '');
  const isUserName = names.authors.has(key) && (key !== nameKey(previous) || nameKey(nearest.words).includes(key));
  if (!mayBeName(nearest.words, names)) return undefined;
  return isUserName && next?.first === nearest.first - 1 ? next : nearest;
}

/** How far a header runs on: through a mail's fields, or a forum's `#12` under the date. */
function lastLineOf(lines: readonly string[], start: number, header: PostHeader): number {
  if (header.rest !== '') return start;
  let last = start;
  for (let index = start + 1; index < Math.min(lines.length, start + 8); index++) {
    const words = lines[index] ?? '';
    const belongs = header.isMail ? MAIL_FIELD.test(words) : /^#\d+$/.test(words);
    if (belongs) last = index;
    else if (header.isMail ? !/^subject:/i.test(words) : words !== '' && !isPageFurniture(words)) break;
  }
  return last;
}

function stampedHeaders(lines: readonly string[], names: KnownNames): FoundHeader[] {
  const found: FoundHeader[] = [];
  for (let index = 0; index < lines.length; index++) {
    const words = lines[index] ?? '';
    const before = found.at(-1);
    let first = index;
    let header = words === '' ? undefined : stampedHeader(words, names);
    // XenForo's profile has `Joined` and its date on two lines.
    if (!header && isStampAlone(words) && !/^joined$/i.test(lines[index - 1] ?? '')) {
      const name = nameAbove(lines, index, (before?.last ?? -1) + 1, names, before?.author);
      // Slack and Discord give only the time over each further message from the same author.
      const isFollowUp = !name && /^\[?\d{1,2}:\d\d(?: ?[ap]m)?\]?$/i.test(words);
      const author = name?.words ?? (isFollowUp ? before?.author : undefined);
      if (author !== undefined) header = { author, stamp: words, rest: '', isWeak: !isFollowUp };
      first = name?.first ?? index;
    }
    if (!header) continue;
    const last = lastLineOf(lines, index, header);
    const more = lines.slice(index + 1, last + 1).filter((line) => /^(?:sent:|date:|#\d)/i.test(line));
    found.push({ ...header, stamp: [header.stamp, ...more].join(' ').trim(), first, last });
    index = last;
  }
  return found;
}

/** Where each post starts. `lines` are the words of a paste, without markup or quotes. */
export function findHeaders(lines: readonly string[], names: KnownNames): FoundHeader[] {
  const stamped = stampedHeaders(lines, names);
  // A bare name is weak evidence: where a program marks the posts, it is a greeting or a sign-off.
  if (stamped.length > 0) return stamped;
  return lines.flatMap((words, index) => {
    const header = namedHeader(words, names);
    return header ? [{ ...header, first: index, last: index }] : [];
  });
}

const HEADER_WORD = /\b(?:says|said|writes|wrote|post(?:ed)?|replied|commented|user|author|message from)\b|\|/i;
const BEFORE_AUTHOR = /^(?:(?:message|reply|post) )?(?:from|by|user|author|name):? /i;

/** Whether a line that starts no post looks as if it might: a date with no name, or another author's name. */
export function isHeaderLike(words: string, isOtherAuthor: (name: string) => boolean, names: KnownNames): boolean {
  if (words.length > 120 || isPageFurniture(words)) return false;
  const beside = besideStamp(words);
  if (beside === '' || /^(?:user|author):/i.test(words)) return true;
  const name = namedHeader(words, names);
  if (name) return !words.startsWith('@') && isOtherAuthor(name.author);
  const rest = beside ?? words;
  if (/[.?!]$/.test(words) || rest.split(' ').length > 5 || /\b(?:i|me|my|we|you)\b/i.test(rest)) return false;
  const [start = ''] = /[\p{L}\d_.-]+/u.exec(rest.replace(BEFORE_AUTHOR, '')) ?? [];
  const hasMarks = HEADER_WORD.test(words);
  if (beside !== undefined && (hasMarks || /^[[(]?\d|\d{4}\b.*\d:\d\d/.test(words)) && /\d:\d\d|#\d/.test(words)) {
    return true;
  }
  return (hasMarks || beside !== undefined || /\(|^by /i.test(words)) && isOtherAuthor(start);
}
