import { addressParser } from 'postal-mime';
import { nameKey } from '../../base/core/names';
import { hasOrderWords } from '../orders/order-like';
import { besideStamp, isPageFurniture } from './page-text';
import { isCourtesy } from './talk';

/** The line or lines with which a forum, chat or mail program starts a post. */
export interface PostHeader {
  readonly author: string;
  /** The words that hold its date, time and number. */
  readonly stamp: string;
  /** The post's first words, where they share the header's line. */
  readonly rest: string;
  /** A person could have typed this in the middle of a post. */
  readonly isWeak?: boolean;
  readonly isMail?: boolean;
}

/** The name keys by which a header is told from other lines. */
export interface KnownNames {
  readonly authors: ReadonlySet<string>;
  readonly vessels: ReadonlySet<string>;
}

const NAME = String.raw`(?<author>[^:\s][^:]{0,79}?)`;
const TIME = String.raw`\d{1,2}[:.]\d{2}(?::\d{2})?(?: ?[ap]\.? ?m\.?)?`;
const DATE = String.raw`\d{1,4}[/.-]\d{1,2}[/.-]\d{1,4}`;
const BRACKETED = String.raw`\[(?<stamp>[^\]]{0,20}${TIME}[^\]]{0,14})\]`;

const HEADERS = [
  // phpBB: by alice » Mon Jan 05, 2026 10:02 am
  String.raw`^(?:(?:unread )?post ?)?by ${NAME} ?»(?<stamp>.*)$`,
  // Posted by alice on 5 January
  String.raw`^post(?:ed)? by:? ${NAME}(?:(?: on| at|,| [-–—·•]) (?<stamp>.*))?$`,
  // IRC: [10:02] <alice> words
  String.raw`^(?:${BRACKETED} ?|${TIME} )<${NAME}>(?<rest>.*)$`,
  // Chat logs, and WhatsApp on an iPhone: [10:02] alice: words
  String.raw`^${BRACKETED} ?${NAME}(?::(?<rest>.*))?$`,
  // WhatsApp on Android: 1/5/26, 7:02 PM - alice: words
  String.raw`^(?<stamp>${DATE},? ${TIME}) - ${NAME}:(?<rest>.*)$`,
].map((pattern) => new RegExp(pattern, 'i'));

/** The name in `Alice <alice@example.org>`, or the address if it is only that which the game knows. */
export function senderOf(text: string, { authors }: KnownNames): string {
  if (!text.includes('@')) return text.replace(/^"(.*)"$/, '$1');
  const [{ name = '', address = '' } = {}] = addressParser(text.replace(/\[mailto:(.*)\]/, '<$1>'));
  return [name, address].find((form) => authors.has(nameKey(form))) ?? (name || address || text);
}

const NO_NAME =
  /\b(?:orders?|turn|deadline|due|edit|sent|date|subject|re|back|until|till|before|after|around|about|from|is|am|are|was|see|ok|yes|no|maybe|say|works|fine|then|i|me|we|you|it|in|for|next|tomorrow|tonight|starts?|ends?|wrote|said)\b/i;

/** Whether some words could be the name of an author whom the game has not met. */
export const mayBeName = (words: string, { vessels }: KnownNames): boolean =>
  /^[^\s:?!,]{2,40}(?: [^\s:?!,]{1,30}){0,2}$/.test(words) &&
  /\p{L}/u.test(words) &&
  !(words.endsWith('.') || NO_NAME.test(words) || hasOrderWords(words) || isCourtesy(words)) &&
  !vessels.has(nameKey(words));

/** A name beside a date or a time, in whatever order and with whatever marks: Discord, Slack, Discourse, Telegram. */
function nameAndStamp(line: string, names: KnownNames): PostHeader | undefined {
  const beside = isPageFurniture(line) ? undefined : besideStamp(line);
  if (!beside) return undefined;
  const name = /\S@/.test(beside) ? senderOf(beside.replace(/<[^>]*$/, '$&>'), names) : beside;
  const untagged = name.replace(/ ?(?:\[[^\]]*\]?|\b(?:OP|APP|BOT))$/, '');
  const known = [name, untagged].find((form) => names.authors.has(nameKey(form)));
  const isDashed = /^[^:]+ [-–—·•] /.test(line);
  const isName =
    isDashed && line.includes(' — ')
      ? !hasOrderWords(name) && !names.vessels.has(nameKey(name))
      : mayBeName(name, names);
  if (known === undefined && !isName) return undefined;
  const author = known ?? name;
  return { author, stamp: line.replace(author, ''), rest: '', isWeak: !isDashed };
}

/** A header of one line in a form that programs write, whoever its author is. */
export function stampedHeader(line: string, names: KnownNames): PostHeader | undefined {
  const sender = /^from: (.{1,200})$/i.exec(line)?.[1];
  if (sender && !hasOrderWords(sender) && !names.vessels.has(nameKey(sender))) {
    return { author: senderOf(sender, names), stamp: '', rest: '', isMail: true };
  }
  for (const pattern of HEADERS) {
    const { author, stamp = '', rest = '' } = pattern.exec(line)?.groups ?? {};
    // An order with a time beside it is still an order.
    if (!author || hasOrderWords(author) || names.vessels.has(nameKey(author))) continue;
    return { author: author.replace(/^~ ?/, '').trim(), stamp, rest: rest.trim() };
  }
  const [, author, rest = ''] = /^<([^<>/@:]{2,40})>(.*)$/.exec(line) ?? [];
  if (author && !/^(?:del|strike|code|media omitted)$/i.test(author) && besideStamp(rest) !== '') {
    return { author, stamp: '', rest: rest.trim(), isWeak: true };
  }
  return nameAndStamp(line, names);
}

/** A known author's name on a line of its own, or before a colon. */
export function namedHeader(line: string, { authors }: KnownNames): PostHeader | undefined {
  const [name = '', ...rest] = line.split(':');
  const author = name.replace(/^[-=@[(\s]+/, '').replace(/(?<![-=\])\s])[-=\])\s]+$/, '');
  return authors.has(nameKey(author)) ? { author, stamp: '', rest: rest.join(':').trim(), isWeak: true } : undefined;
}
