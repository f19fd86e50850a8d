import { nameKey } from '../../base/core/names';
import { looksLikeOrder } from './order-like';

/** The line with which a forum, chat or mail program starts a post. */
export interface PostHeader {
  readonly author: string;
  /** The time of day, which unlike "Today" reads the same when the thread is copied again tomorrow. */
  readonly time: string;
  /** The post's first words, where they share the header's line. */
  readonly rest: string;
}

const NAME = String.raw`(?<author>[^:\s][^:]{0,79}?)`;
const TIME = String.raw`\d{1,2}:\d{2}`;
const DATE = String.raw`\d{1,4}[/.-]\d{1,2}[/.-]\d{1,4}`;
const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*';
const STAMP = String.raw`(?:(?:today|yesterday)(?: at|,)? \d|${DATE}|${TIME}|${MONTH} \d|\d{1,2} ${MONTH}|\d+ ?(?:[mhd]|min|hr|minutes?|hours?|days?)\.? ago)`;

const HEADERS = [
  // phpBB: by alice » Mon Jan 05, 2026 10:02 am
  String.raw`^(?:(?:unread )?post ?)?by ${NAME} ?».*$`,
  // Posted by alice on 5 January
  String.raw`^post(?:ed)? by:? ${NAME}(?:(?: on| at|,| [-–—·•]) .*)?$`,
  // Discord and Reddit: alice — Today at 10:02
  String.raw`^${NAME} [-–—·•] ${STAMP}[^!]{0,30}$`,
  // Chat logs: [10:02] alice: words, and [10:02] <alice> words
  String.raw`^\[[^\]]{0,20}${TIME}[^\]]{0,10}\] ?<${NAME}>(?<rest>.*)$`,
  String.raw`^\[[^\]]{0,20}${TIME}[^\]]{0,10}\] ?${NAME}(?::(?<rest>.*))?$`,
  // Mail: From: Alice <alice@example.org>
  String.raw`^from: "?${NAME}"?(?: <[^>]*>)?$`,
].map((pattern) => new RegExp(pattern, 'i'));

/** A header in a form that programs write, whoever its author is. */
export function stampedHeader(line: string): PostHeader | undefined {
  for (const pattern of HEADERS) {
    const groups = pattern.exec(line)?.groups;
    // An order with a time after it is still an order.
    if (!groups?.author || looksLikeOrder(groups.author, [])) continue;
    const time = new RegExp(TIME).exec(line.slice(0, line.length - (groups.rest?.length ?? 0)))?.[0] ?? '';
    return { author: groups.author.trim(), time, rest: groups.rest?.trim() ?? '' };
  }
  return undefined;
}

/** A known author's name on a line of its own, or before a colon. `authors` holds their name keys. */
export function namedHeader(line: string, authors: ReadonlySet<string>): PostHeader | undefined {
  const [name = '', ...rest] = line.split(':');
  const author = name.replace(/^[-=@\s]+/, '').replace(/(?<![-=\s])[-=\s]+$/, '');
  return authors.has(nameKey(author)) ? { author, time: '', rest: rest.join(':').trim() } : undefined;
}
