import { nameKey } from '../../base/core/names';
import { hasOrderWords } from '../orders/order-like';
import type { MarkedLine } from './markup';

export interface PostLine extends Pick<MarkedLine, 'words' | 'isBullet' | 'indent'> {
  /** In the paste, from 1. A line that is partly quoted appears once for each part. */
  readonly number: number;
  readonly text: string;
  readonly voice: 'header' | 'own' | 'quoted' | 'struck' | 'signature';
  /** It stands in or near a quote whose extent cannot be told. */
  readonly maybeQuoted?: boolean;
}

export type NumberedLine = MarkedLine & { readonly number: number };

export const lineIn = (voice: PostLine['voice'], number: number, text: string): PostLine => ({
  number,
  text,
  voice,
  words: text,
  isBullet: false,
  indent: 0,
});

export const OLD_MAIL = /^-+ ?original message ?-+$/i;
export const FORWARDED = /^(?:-+ ?forwarded message ?-+|begin forwarded message:)$/i;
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
  if (words.length > 300 || hasOrderWords(words)) return undefined;
  const isWrapped = (start: string, end: string) =>
    /^(?:\S*@\S* )?wrote:$/i.test(end) && MAIL_LEAD.test(`${start} ${end}`);
  if (MAIL_LEAD.test(words) || isWrapped(words, after) || isWrapped(before.slice(0, 300), words)) return 'mail';
  return QUOTE_LEAD.test(words) && !/^(?:as|like) /i.test(words) ? 'forum' : undefined;
}

/**
 * Tells a post's own words from the rest. A thread copied from the page has lost its quote tags, and keeps only
 * "alice wrote:". After that, a line that an `earlier` post holds is a quote, and any other up to the next blank line
 * may be one. In a mail it is all the rest that may be.
 */
export function voicesOf(lines: readonly NumberedLine[], earlier: ReadonlySet<string>): PostLine[] {
  const voiced: PostLine[] = [];
  const strayClose = lines.findLastIndex(({ broken }) => broken === 'closes');
  let rest: 'own' | 'quoted' | 'signature' = 'own';
  let lead: 'none' | 'forum' | 'mail' | 'inside' | 'past' = 'none';
  let unclosed = false;

  for (const [index, { number, own, words, quoted, struck, broken, isBullet, indent }] of lines.entries()) {
    if (quoted) voiced.push(lineIn('quoted', number, quoted));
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
    if (opens) {
      lead = opens;
      voiced.push(lineIn('quoted', number, own));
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
